// The blocks that bend normals, mirror images and gather light, whose code depends on their settings.
#include "load/babylon/babylon.h"
#include "load/nme/nme.h"
#include "scene/light.h"

#include <kish/light.h>
#include <string.h>

static const NmeBlock* linked_to(const NmeBlock* block, const char* input) {
    return block->links[kish_nme_find_port(block->type->inputs, input, strlen(input), &(Port){0})].block;
}

// A block's tangent counts only on a mesh that has its own, and a mirrored mesh turns its bitangents round.
static void use_tangents(Nme* nme, const NmeBlock* block) {
    if (!linked_to(block, "worldTangent") || nme->sends_handedness) return;
    nme->sends_handedness = true;
    nme->program.attributes |= 1U << ATTRIBUTE_TANGENT;
    kish_write_text(&nme->in_slots, "$>params;graph_handedness=sign(");
    kish_nme_receive(&nme->in_slots, kish_nme_send(nme, block->json, "determinant(graph_world)", 0, 1), 1);
    kish_write_text(&nme->in_slots, ");");
}

// Shifts the coordinates, and reads the normal map again if it comes straight from a texture.
static void emit_parallax(Nme* nme, NmeBlock* block) {
    const NmeBlock* texture = linked_to(block, "normalMapColor");
    bool has_map = kish_nme_is(texture, "Texture");
    bool occludes = kish_babylon_flag(&nme->load, block->json, "useParallaxOcclusion", false);
    if (!linked_to(block, "viewDirection") || !(occludes ? has_map : linked_to(block, "parallaxHeight") != NULL))
        return;
    nme->program.needs |= NEEDS_PARALLAX;
    kish_nme_read_late(nme, block, "viewDirection", '3');
    if (has_map) *kish_nme_input(nme, block, "map") = *kish_nme_input(nme, (NmeBlock*)texture, "source");
    kish_nme_write(nme, block,
                   "let @self_axes=mat3x3f(@self_frame[0],@self_frame[1],"
                   "@self_frame[2]/select(@strength,1,@self_own||GRAPH_IS_PBR));");
    if (occludes) {
        kish_nme_write(nme, block,
                       "@self_shift=graph_relief(@map,@map_sampler,@map_flips,@uv,@viewDirection*@self_axes,"
                       "@worldNormal*@self_axes,@parallaxScale);");
    } else {
        kish_nme_read_late(nme, block, "parallaxHeight", '1');
        kish_nme_write(nme, block,
                       "@self_shift=graph_parallax(@viewDirection*@self_axes,@parallaxScale*@parallaxHeight);");
    }
    if (has_map)
        kish_nme_write(nme, block,
                       "@self_texel=@map_stored(textureSample(@map,@map_sampler,"
                       "graph_upright(@uv+@self_shift,@map_flips))).rgb;");
}

void kish_nme_emit_perturbation(Nme* nme, NmeBlock* block) {
    use_tangents(nme, block);
    kish_nme_write(nme, block,
                   "let @self_own=@?worldTangent&&GRAPH_HAS_TANGENTS;"
                   "graph_bump_signs=select(vec2f(1),vec2f(-1),vec2(@invertX,@invertY));"
                   "var @self_frame=graph_frame(@worldNormal,@worldTangent,@uv,side);"
                   "if @?TBN&&@self_own{@self_frame=@TBN;}"
                   "graph_bump_frame=@self_frame;var @self_texel=@normalMapColor;var @self_shift=vec2f();");
    emit_parallax(nme, block);
    if (!kish_babylon_flag(&nme->load, block->json, "useObjectSpaceNormalMap", false)) {
        kish_nme_write(nme, block,
                       "let @self_by=select(@strength,1,@self_own&&!GRAPH_IS_PBR);"
                       "let @self=vec4f(normalize(@self_frame*((@self_texel*2-1)*vec3f(@self_by,@self_by,1))),0);");
    } else if (kish_nme_read_late(nme, block, "world", 'm')) {
        kish_nme_write(nme, block, "vec4f(normalize(graph_turn(@world,@self_texel*2-1,true)),0)");
    } else {
        kish_nme_send_world(nme, block);
        kish_nme_write(nme, block, "vec4f(normalize(graph_turn(graph_world,@self_texel*2-1,true)),0)");
    }
}

#define GLOBE(sign) "vec2f(" sign "atan2(r.z,r.x)/6.2831853+.5,1-acos(r.y)/3.1415927)"

void kish_nme_emit_reflection(Nme* nme, NmeBlock* block) {
    enum { SKYBOX = 5, PANORAMA = 7 };
    // For each "coordinatesMode": the ray for a cube, and the place on a flat image, of that ray's unit `r`.
    static const struct {
        const char *ray, *place;
    } MODES[] = {
        {"mirrored", "vec2f(0,1)"},
        {"mirrored", ".5+.5*normalize(reflect(normalize((@view*vec4f(@worldPosition,1)).xyz),"
                     "normalize((@view*vec4f(@worldNormal,0)).xyz))-vec3f(0,0,1)).xy"},
        {"mirrored", "vec2f(r.x,1-r.y)"},
        {"mirrored", "vec2f(r.x,1-r.y)"},
        [SKYBOX] = {"@position", "vec2f(ray.x,1-ray.y)"},
        {"mirrored*vec3f(1,-1,1)", "vec2f(r.x,1-r.y)"},
        [PANORAMA] = {"mirrored", GLOBE("")},
        {"(@world*vec4f(@position,0)).xyz", GLOBE("")},
        {"(@world*vec4f(@position,0)).xyz", GLOBE("-")},
    };
    Load* load = &nme->load;
    const Json* texture = kish_read_value(load, block->json, "texture", JSON_OBJECT);
    const Json* settings = texture ? texture : block->json;
    uint32_t mode = kish_read_uint(load, settings, "coordinatesMode", PANORAMA);
    if (mode >= KISH_COUNT(MODES) || !MODES[mode].ray) {
        KISH_FAIL_AT(load, settings, KISH_ERROR_UNSUPPORTED, "the coordinatesMode %u is not supported", mode);
        return;
    }
    if (((mode == SKYBOX || mode > PANORAMA) && !kish_nme_read_late(nme, block, "position", '3')) ||
        (mode > PANORAMA && !kish_nme_read_late(nme, block, "world", 'm'))) {
        KISH_MALFORMED(load, block->json, "its inputs \"position\" and \"world\" must be linked");
        return;
    }
    kish_nme_write(nme, block, "var @self=vec4f();{let turn=");
    kish_nme_write_floats(kish_nme_text(nme), &(float){kish_babylon_number(load, texture, "rotationY", 0)}, 1);
    kish_nme_write(nme, block,
                   ";let mirrored=reflect(normalize(@worldPosition-@cameraPosition),normalize(@worldNormal));let ray=");
    kish_nme_expand(nme, block, MODES[mode].ray);
    kish_nme_expand(nme, block,
                    ";let r=normalize(ray);let direction=mat3x3f(cos(turn),0,-sin(turn),0,1,0,sin(turn),0,cos(turn))*r;"
                    "@self=@source_mirror(direction,");
    kish_nme_expand(nme, block, MODES[mode].place);
    kish_nme_write(nme, block,
                   kish_nme_is_environment(nme, texture)
                       ? ");if !@source_is_cube{let alpha=1e-9;var found=vec3f();$<radiance;@self=vec4f(found,1);}}"
                       : ");}");
}

// What a fragment has for a slot, up to a mark or its end.
static void write_part(Text* text, const Wgsl* fragment, const char* slot, const char* end_mark) {
    const char* start = strstr(fragment->text, slot) + strlen(slot);
    kish_append_text(text, start, end_mark ? (size_t)(strstr(start, end_mark) - start) : strlen(start));
}

void kish_nme_emit_light(Nme* nme, NmeBlock* block) {
    kish_nme_read_lighting(nme, block);
    kish_nme_write(nme, block,
                   "var @self=mat2x3f();{let position=@worldPosition;let normal=@worldNormal;"
                   "let to_eye=normalize(@cameraPosition-position);let shine=vec4f(@glossiness*@glossPower);"
                   "var diffuse_light=vec3f();var specular_light=vec3f();");
    if (nme->has_pbr) {
        // The slot for each light is the PBR block's, so this one gets a copy of the loop.
        nme->program.needs |= NEEDS_LIGHT_KINDS;
        write_part(kish_nme_text(nme), &kish_wgsl_lights, "$>lights;", "$<light;");
        write_part(kish_nme_text(nme), &kish_wgsl_blinn_phong, "$>light;", NULL);
        kish_nme_write(nme, block, "}");
    } else {
        nme->program.needs |= NEEDS_BLINN_PHONG;
        kish_nme_write(nme, block, "$<lights;");
    }
    kish_nme_write(nme, block, "@self=mat2x3f(diffuse_light,specular_light);}");
}

// Babylon Lite numbers its lights. Babylon.js names them, and a Kish scene has no such names.
void kish_nme_choose_light(Nme* nme, NmeBlock* block) {
    const Json* id = kish_find_member(&nme->load, block->json, "lightId");
    bool is_index = id && id->type == JSON_NUMBER;
    uint32_t index = is_index ? kish_read_uint(&nme->load, id, NULL, 0) : 0;
    if (index >= MAX_LIGHTS) KISH_FAIL_AT(&nme->load, id, KISH_ERROR_LIMIT, "a scene has %d lights", MAX_LIGHTS);
    if (!is_index) kish_nme_read_lighting(nme, block);
    kish_write_text(kish_nme_text(nme), "let n%u_light=frame.lights[%u];", block->stages[nme->stage].self.id, index);
}

void kish_nme_read_lighting(Nme* nme, NmeBlock* block) {
    static const kish_falloff FALLOFFS[] = {0, KISH_FALLOFF_GLTF, KISH_FALLOFF_STANDARD};
    Load* load = &nme->load;
    GraphProgram* program = &nme->program;
    const Json* json = block->json;
    if (kish_find_member(load, json, "lightId"))
        KISH_WARN(load->engine, "a %sBlock's choice of light is not followed", block->type->name);
    if (kish_find_member(load, json, "texture"))
        KISH_WARN(load->engine, "the scene's environment stands in for a %sBlock's own", block->type->name);
    if (kish_nme_is(block, "Sheen")) {
        program->scales_albedo = kish_babylon_flag(load, json, "albedoScaling", false);
    } else if (kish_nme_is(block, "ClearCoat")) {
        use_tangents(nme, block);
        program->remaps_reflectance = kish_babylon_flag(load, json, "remapF0OnInterfaceChange", true);
    } else if (kish_nme_is(block, "Anisotropy")) {
        program->older_anisotropy = !linked_to(block, "roughness");
    } else if (kish_nme_is(block, "Reflection")) {
        program->irradiance_per_pixel = kish_babylon_flag(load, json, "forceIrradianceInFragment", false);
    } else if (kish_nme_is(block, "PBRMetallicRoughness")) {
        program->antialiases = kish_babylon_flag(load, json, "enableSpecularAntiAliasing", false);
        program->falloff = FALLOFFS[kish_read_uint(load, json, "lightFalloff", 0) % KISH_COUNT(FALLOFFS)];
        if (kish_babylon_flag(load, json, "useAlphaTest", false)) program->needs |= NEEDS_MASKING;
    }
}
