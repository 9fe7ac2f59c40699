// USD stages that the tests write. The world's X is USD's -X, and the rig's camera sees them from behind.
#include "usd_stage.h"

#include <math.h>
#include <png.h>
#include <sys/stat.h>

static void check_box(Rig* rig, kish_node root, const float box[6], int line) {
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    kish_bounds bounds = kish_get_world_bounds(rig->engine, root);
    const float found[] = {-bounds.max.x, bounds.min.y, bounds.min.z, -bounds.min.x, bounds.max.y, bounds.max.z};
    for (int i = 0; i < 6; i++) {
        if (fabsf(found[i] - box[i]) > 1e-3F) fail_msg("line %d: number %d is %g, not %g", line, i, found[i], box[i]);
    }
}

// The least and the greatest corner, along USD's axes.
#define assert_box(rig, root, ...) check_box(rig, root, (float[]){__VA_ARGS__}, __LINE__)

static void seek(Rig* rig, kish_node root, float seconds) {
    kish_animation_group group = kish_get_animation(rig->engine, root, 0);
    assert_ok(rig, kish_pause_animation(rig->engine, group));
    assert_ok(rig, kish_go_to_time(rig->engine, group, seconds));
}

static void refuse(Rig* rig, const char* text, kish_result code, const char* words) {
    need_plugin();
    mkdir("in", 0700);
    write_text("in/bad.usda", text);
    assert_false(kish_load_usd(rig->engine, "in/bad.usda", NULL).id);
    assert_error(rig, code, words);
}

static void layers_are_composed(void** state) {
    Rig* rig = *state;
    mkdir("parts", 0700);
    write_text("parts/cube 100%.usda", STAGE("defaultPrim = \"C\"") "def Cube \"C\" {\n}\n");
    write_text("parts/sizes.usda",
               STAGE("defaultPrim = \"S\"") "def \"S\" (payload = @./cube 100%.usda@\nvariantSets = \"size\") {\n"
                                            "variantSet \"size\" = { \"large\" {\ndouble size = 6\n}\n}\n}\n");
    write_text("below.usda", STAGE("") "def \"A\" (references = @parts/sizes.usda@) {\n}\n");
    kish_node root = show_stage(rig, STAGE("subLayers = [@below.usda@]") "over \"A\" (variants = {\nstring size = "
                                                                         "\"large\"\n}) {\n}\n"
                                                                         "def Sphere \"G\" {\ndouble radius = 9\n"
                                                                         "uniform token purpose = \"guide\"\n}\n");
    assert_box(rig, root, -3, -3, -3, 3, 3, 3);
}

static void axes_units_and_shear_are_kept(void** state) {
    Rig* rig = *state;
    kish_node root = show_stage(rig, "#usda 1.0\n(\nupAxis = \"Z\"\n)\ndef Cylinder \"C\" {\ndouble height = 400\n"
                                     "double radius = 100\ndouble3 xformOp:translate = (100, 300, 0)\n"
                                     "uniform token[] xformOpOrder = [\"xformOp:translate\"]\n}\n");
    assert_box(rig, root, 0, -2, -4, 2, 2, -2);
    root = show_stage(rig, STAGE("") "def Cube \"C\" {\nmatrix4d xformOp:transform = ((1, 0, 0, 0), (2, 1, 0, 0), "
                                     "(0, 0, -1, 0), (0, 5, 0, 1))\n"
                                     "uniform token[] xformOpOrder = [\"xformOp:transform\"]\n}\n");
    assert_box(rig, root, -3, 4, -1, 3, 6, 1);
}

static void shapes_lie_along_their_axes(void** state) {
    Rig* rig = *state;
    assert_box(rig, show_stage(rig, STAGE("") "def Capsule \"S\" {\nuniform token axis = \"X\"\n}\n"), -1, -0.5F, -0.5F,
               1, 0.5F, 0.5F);
    assert_box(rig, show_stage(rig, STAGE("") "def Cone \"S\" {\nuniform token axis = \"Y\"\ndouble height = 6\n}\n"),
               -1, -3, -1, 1, 3, 1);
    assert_box(rig, show_stage(rig, STAGE("") "def Plane \"S\" {\nuniform token axis = \"Y\"\ndouble width = 6\n}\n"),
               -3, 0, -1, 3, 0, 1);
    assert_box(rig, show_stage(rig, STAGE("") "def Sphere \"S\" {\n}\n"), -1, -1, -1, 1, 1, 1);
}

// It is black but for what `inputs` make it emit.
#define MATERIAL(name, inputs, shaders)                                                                                \
    "def Material \"" name "\" {\ntoken outputs:surface.connect = </" name "/S.outputs:surface>\n"                     \
    "def Shader \"S\" {\nuniform token info:id = \"UsdPreviewSurface\"\ncolor3f inputs:diffuseColor = (0, 0, 0)\n"     \
    "token outputs:surface\n" inputs "\n}\n" shaders "}\n"
#define BOUND "(prepend apiSchemas = [\"MaterialBindingAPI\"])"
#define RED MATERIAL("Red", "color3f inputs:emissiveColor = (1, 0, 0)", "")
#define GREEN MATERIAL("Green", "color3f inputs:emissiveColor = (0, 1, 0)", "")

static void subsets_and_concave_faces_are_drawn(void** state) {
    Rig* rig = *state;
    // Face 0 is an arrowhead with a notch below it, which face 1 half fills.
    show_stage(rig, STAGE("") RED GREEN
               "def Mesh \"M\" " BOUND " {\nuniform bool doubleSided = 1\nrel material:binding = </Red>\n"
               "int[] faceVertexCounts = [4, 3]\nint[] faceVertexIndices = [0, 1, 2, 3, 0, 4, 1]\n"
               "point3f[] points = [(-2, -2, 0), (0, 0, 0), (2, -2, 0), (0, 2, 0), (0, -2, 0)]\n"
               "def GeomSubset \"G\" " BOUND " {\nuniform token familyName = \"materialBind\"\nint[] indices = [1]\n"
               "rel material:binding = </Green>\n}\n}\n");
    assert_pixel(rig, 32, 20, 255, 0, 0);
    assert_pixel(rig, 38, 54, 0, 255, 0);
    assert_pixel(rig, 26, 54, 0, 0, 0);
}

// Red and green above, blue and white below; each is 4 x 4.
static void write_quarters(const char* path) {
    static const uint8_t COLORS[4][3] = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}};
    uint8_t pixels[64][3];
    for (int i = 0; i < 64; i++) memcpy(pixels[i], COLORS[i / 32 * 2 + i % 8 / 4], 3);
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 8, .height = 8, .format = PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&image, path, 0, pixels, 0, NULL));
}

#define TEXTURED(file, inputs, placing)                                                                                \
    STAGE("")                                                                                                          \
    MATERIAL("P", "color3f inputs:emissiveColor.connect = </P/T.outputs:rgb>\n" inputs,                                \
             "def Shader \"T\" {\nuniform token info:id = \"UsdUVTexture\"\nasset inputs:file = @" file "@\n"          \
             "float2 inputs:st.connect = </P/X.outputs:result>\nfloat3 outputs:rgb\nfloat outputs:r\n}\n"              \
             "def Shader \"X\" {\nuniform token info:id = \"UsdTransform2d\"\n" placing "\n"                           \
             "float2 inputs:in.connect = </P/R.outputs:result>\nfloat2 outputs:result\n}\n"                            \
             "def Shader \"R\" {\nuniform token info:id = \"UsdPrimvarReader_float2\"\n"                               \
             "string inputs:varname = \"map\"\nfloat2 outputs:result\n}\n")                                            \
    "def Mesh \"M\" " BOUND " {\n" SQUARE "rel material:binding = </P>\n"                                              \
    "texCoord2f[] primvars:map = [(0, 1), (1, 1), (1, 0), (0, 0)] (interpolation = \"faceVarying\")\n"                 \
    "int[] primvars:map:indices = [2, 3, 0, 1]\n}\n"

static void textures_are_placed(void** state) {
    Rig* rig = *state;
    write_quarters("a #1.png");
    kish_node root = show_stage(rig, TEXTURED("a #1.png", "", ""));
    assert_pixel(rig, 24, 24, 255, 0, 0);
    assert_pixel(rig, 24, 40, 0, 0, 255);
    assert_ok(rig, kish_destroy_node(rig->engine, root));
    show_stage(rig, TEXTURED("a #1.png", "", "float inputs:rotation = 90\nfloat2 inputs:translation = (0.5, 0)"));
    assert_pixel(rig, 24, 24, 255, 255, 255);
    assert_pixel(rig, 40, 40, 255, 0, 0);
}

// Stored, and with only the headers that OpenUSD reads.
static void add_to_package(FILE* package, const char* name) {
    size_t size;
    char* bytes = read_file(name, &size);
    uint16_t header[15] = {
        0x4B50, 0x0403, 10, [9] = (uint16_t)size, [11] = (uint16_t)size, [13] = (uint16_t)strlen(name)};
    fwrite(header, sizeof header, 1, package);
    fputs(name, package);
    fwrite(bytes, size, 1, package);
    free(bytes);
    unlink(name);
}

static void a_package_s_channels_go_to_any_input(void** state) {
    Rig* rig = *state;
    write_quarters("a.png");
    write_text("a.usda", TEXTURED("a.png",
                                  "float inputs:opacity.connect = </P/T.outputs:r>\n"
                                  "float inputs:opacityThreshold = 0.5",
                                  ""));
    FILE* package = fopen("a.usdz", "wb");
    if (!package) abort();
    add_to_package(package, "a.usda");
    add_to_package(package, "a.png");
    fclose(package);
    show_file(rig, "a.usdz", NULL);
    assert_pixel(rig, 24, 24, 255, 0, 0);
    assert_pixel(rig, 40, 24, 0, 0, 0);
    assert_pixel(rig, 40, 40, 255, 255, 255);
}

// The stages of a pair must look the same, and unlike those of the pair before.
static void a_texture_does_what_its_value_does(void** state) {
    Rig* rig = *state;
    need_plugin();
    uint8_t texel[] = {51, 204, 230};
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 1, .height = 1, .format = PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&image, "a.png", 0, texel, 0, NULL));
    kish_node light = kish_create_directional_light(rig->engine, (kish_vec3){0.2F, -0.1F, 1}, 1);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, light));
#define FROM(output) ".connect = </P/T.outputs:" output ">"
    static const char* const PAIRS[][3] = {
        {"float inputs:roughness", FROM("r"), " = 0.2"},
        {"float inputs:metallic", FROM("g"), " = 0.8"},
        {"float inputs:clearcoatRoughness = 0.3\nfloat inputs:clearcoat", FROM("g"), " = 0.8"},
        {"int inputs:useSpecularWorkflow = 1\ncolor3f inputs:specularColor = (0.3, 0.1, 0)\nfloat inputs:roughness",
         FROM("g"), " = 0.8"},
    };
    Picture before = draw_picture(rig);
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        Picture pictures[2];
        for (int k = 0; k < 2; k++) {
            char text[2048];
            snprintf(
                text, sizeof text,
                STAGE("") MATERIAL(
                    "P", "color3f inputs:diffuseColor.timeSamples = {0: (0.1, 0.2, 0.4)}\n%s%s",
                    "def Shader \"T\" {\nuniform token info:id = \"UsdUVTexture\"\n"
                    "asset inputs:file = @a.png@\nfloat outputs:r\nfloat outputs:g\n}\n") "def Sphere \"M\" " BOUND
                                                                                          " {\ndouble radius = 2\nrel "
                                                                                          "material:binding = "
                                                                                          "</P>\n}\n",
                PAIRS[i][0], PAIRS[i][1 + k]);
            kish_node root = show_stage(rig, text);
            pictures[k] = draw_picture(rig);
            assert_ok(rig, kish_destroy_node(rig->engine, root));
        }
        assert_true(rmse_between(pictures[0], pictures[1]) < 0.5);
        assert_true(rmse_between(pictures[0], before) > 3);
        free(before.rgba), free(pictures[0].rgba);
        before = pictures[1];
    }
    free(before.rgba);
}

// A square with a map for one input, or with `normals` of its own.
static Picture draw_square(Rig* rig, const char* input, const char* texture, const char* normals) {
    char text[2048];
    snprintf(text, sizeof text,
             STAGE("")
                 MATERIAL("P", "color3f inputs:diffuseColor.timeSamples = {0: (0.5, 0.5, 0.5)}\n%s",
                          "def Shader \"T\" {\nuniform token info:id = \"UsdUVTexture\"\n"
                          "asset inputs:file = @a.png@\nfloat outputs:r\nfloat outputs:b\nfloat3 "
                          "outputs:rgb\n%s\n}\n") "def Mesh \"M\" " BOUND " {\n" SQUARE "rel material:binding = </P>\n"
                                                  "texCoord2f[] primvars:st = [(0, 0), (1, 0), (1, 1), (0, 1)] "
                                                  "(interpolation = \"vertex\")\n"
                                                  "normal3f[] normals = [(%s)] (interpolation = \"constant\")\n}\n",
             input, texture, normals);
    kish_node root = show_stage(rig, text);
    Picture picture = draw_picture(rig);
    assert_ok(rig, kish_destroy_node(rig->engine, root));
    return picture;
}

static double difference(Picture first, Picture second) {
    double rmse = rmse_between(first, second);
    free(first.rgba), free(second.rgba);
    return rmse;
}

static void normal_and_occlusion_maps_shade(void** state) {
    Rig* rig = *state;
    need_plugin();
    uint8_t texel[] = {51, 179, 204};
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 1, .height = 1, .format = PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&image, "a.png", 0, texel, 0, NULL));
    kish_node light = kish_create_directional_light(rig->engine, (kish_vec3){-0.6F, 0.3F, 1}, 2);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, light));
    static const char NORMAL[] = "normal3f inputs:normal" FROM("rgb"), FLAT[] = "0, 0, 1";
    static const char* const CASES[][2] = {
        {"", "-0.6, 0.404, 0.6"},
        {"float4 inputs:scale = (2, -2, 2, 1)\nfloat4 inputs:bias = (-1, 1, -1, 0)", "-0.6, -0.404, 0.6"},
        {"float4 inputs:scale = (2, 2, 1, 1)\nfloat4 inputs:bias = (-1, -1, 0, 0)", "-0.6, 0.404, 0.8"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Picture mapped = draw_square(rig, NORMAL, CASES[i][0], FLAT);
        assert_true(difference(mapped, draw_square(rig, "", "", CASES[i][1])) < 0.6);
    }
    assert_true(difference(draw_square(rig, NORMAL, "", FLAT), draw_square(rig, "", "", FLAT)) > 3);

    assert_ok(rig, kish_destroy_node(rig->engine, light));
    assert_ok(rig, kish_set_environment(rig->engine, rig->scene, kish_create_studio_environment(rig->engine)));
    static const char BY_RED[] = "float inputs:occlusion" FROM("r"), BY_BLUE[] = "float inputs:occlusion" FROM("b");
    assert_true(difference(draw_square(rig, BY_RED, "", FLAT), draw_square(rig, "", "", FLAT)) > 3);
    static const char FOURFOLD[] = "float4 inputs:scale = (4, 1, 1, 1)";
    assert_true(difference(draw_square(rig, BY_RED, FOURFOLD, FLAT), draw_square(rig, BY_BLUE, "", FLAT)) < 0.6);
}

static void instancers_nest(void** state) {
    Rig* rig = *state;
    kish_node root = show_stage(
        rig, STAGE("") "def PointInstancer \"O\" {\nrel prototypes = [</O/I>]\nint[] protoIndices = [0, 0]\n"
                       "point3f[] positions = [(0, 0, 0), (0, 10, 0)]\nfloat3[] scales = [(1, 1, 1), (2, 2, 2)]\n"
                       "def PointInstancer \"I\" {\nrel prototypes = [</O/I/C>]\nint[] protoIndices = [0, 0]\n"
                       "point3f[] positions = [(0, 0, 0), (3, 0, 0)]\ndouble3 xformOp:translate = (0, 0, 5)\n"
                       "uniform token[] xformOpOrder = [\"xformOp:translate\"]\ndef Cube \"C\" {\n}\n}\n}\n");
    assert_int_equal(kish_measure_model(rig->engine, root).instances, 4);
    assert_box(rig, root, -2, -1, 4, 8, 12, 12);
    refuse(rig,
           STAGE("") "def PointInstancer \"O\" {\nrel prototypes = [</O>]\nint[] protoIndices = [0]\n"
                     "point3f[] positions = [(0, 0, 0)]\n}\n",
           KISH_ERROR_CYCLE, "/O: it is among its own");
}

static void an_orthographic_camera_is_kept_and_an_impossible_one_is_not(void** state) {
    Rig* rig = *state;
    kish_node root = show_stage(rig, STAGE("") RED "def Cube \"M\" " BOUND " {\nrel material:binding = </Red>\n}\n"
                                                   "def Camera \"A\" {\nfloat2 clippingRange = (0, 9)\n}\n"
                                                   "def Camera \"B\" {\ntoken projection = \"orthographic\"\n"
                                                   "float verticalAperture = 40\nfloat2 clippingRange = (-5, 5)\n}\n"
                                                   "def Camera \"C\" {\nfloat2 clippingRange = (1, inf)\n}\n");
    assert_int_equal(kish_measure_model(rig->engine, root).cameras, 2);
    assert_ok(rig, kish_set_camera(rig->engine, rig->scene, kish_find_camera(rig->engine, root, 0)));
    assert_pixel(rig, 46, 32, 255, 0, 0);
    assert_pixel(rig, 50, 32, 0, 0, 0);
}

static void a_byte_order_mark_is_passed_over(void** state) {
    Rig* rig = *state;
    write_text("below.usda", "\xEF\xBB\xBF#usda 1.0\r\ndef Cube \"C\" {\r\n}\r\n");
    assert_box(rig, show_stage(rig, "\xEF\xBB\xBF" STAGE("subLayers = [@below.usda@]")), -1, -1, -1, 1, 1, 1);
}

static void references_that_multiply_are_refused_at_once(void** state) {
    Rig* rig = *state;
    static const char* const ARCS[] = {"references = ", "payload = @bad.usda@", "inherits = ", "specializes = "};
    char text[8192] = STAGE("") "class \"L0\" {\n}\n";
    for (int i = 1; i <= 40; i++) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used,
                 "class \"L%d\" {\ndef \"A\" (%s</L%d>) {\n}\ndef \"B\" (%s</L%d>) {\n}\n}\n", i, ARCS[i % 4], i - 1,
                 ARCS[i % 4], i - 1);
    }
    refuse(rig, text, KISH_ERROR_LIMIT, "over a million prims");

    // Counting opens a file that the stage does not need.
    write_text("below.usda",
               STAGE("") "def \"A\" {\ndef \"B\" (references = @gone.usda@) {\n}\n}\ndef Cube \"C\" {\n}\n");
    show_stage(rig, STAGE("subLayers = [@below.usda@]") "over \"A\" (active = false) {\n}\n");
}

static void instances_share_geometry(void** state) {
    Rig* rig = *state;
    kish_node root = show_stage(
        rig, STAGE("") "class \"P\" {\ndef Cube \"C\" {\n}\n}\n"
                       "def \"A\" (instanceable = true\nreferences = </P>) {\n}\n"
                       "def \"B\" (instanceable = true\nreferences = </P>) {\n}\n"
                       "def PointInstancer \"I\" {\nrel prototypes = [</I/P>]\nint[] protoIndices = [0, 0, 0]\n"
                       "point3f[] positions = [(5, 0, 0), (0, 7, 0), (0, 0, 99)]\nint64[] invisibleIds = [2]\n"
                       "def Xform \"P\" {\nfloat3 xformOp:scale = (2, 2, 2)\n"
                       "uniform token[] xformOpOrder = [\"xformOp:scale\"]\ndef Cube \"C\" {\n}\n}\n}\n");
    kish_model_stats stats = kish_measure_model(rig->engine, root);
    assert_int_equal(stats.instances, 4);
    assert_int_equal(stats.geometries, 2);
    assert_box(rig, root, -2, -2, -2, 7, 9, 2);
}

static void a_camera_s_lens_is_in_metres(void** state) {
    Rig* rig = *state;
    kish_node root = show_stage(rig, "#usda 1.0\n" RED "def Cube \"M\" " BOUND " {\nrel material:binding = </Red>\n"
                                     "double size = 100\n}\ndef Camera \"C\" {\nfloat focalLength = 10\n"
                                     "float verticalAperture = 20\nfloat2 clippingRange = (90, 110)\n"
                                     "double3 xformOp:translate = (0, 0, 150)\n"
                                     "uniform token[] xformOpOrder = [\"xformOp:translate\"]\n}\n");
    assert_ok(rig, kish_set_camera(rig->engine, rig->scene, kish_find_camera(rig->engine, root, 0)));
    assert_pixel(rig, 46, 32, 255, 0, 0);
    assert_pixel(rig, 50, 32, 0, 0, 0);
}

#define TIMED STAGE("startTimeCode = 10\nendTimeCode = 30\ntimeCodesPerSecond = 10")

static void time_samples_play(void** state) {
    Rig* rig = *state;
    kish_node root = show_stage(rig, TIMED "def Cube \"C\" {\nfloat xformOp:rotateZ.timeSamples = {10: 0, 30: 360}\n"
                                           "double3 xformOp:translate = (4, 0, 0)\nuniform token[] xformOpOrder = "
                                           "[\"xformOp:rotateZ\", \"xformOp:translate\"]\n}\n");
    seek(rig, root, 0.5F);
    assert_box(rig, root, -1, 3, -1, 1, 5, 1);
    assert_ok(rig, kish_destroy_node(rig->engine, root));

    root = show_stage(rig,
                      TIMED RED "def Mesh \"M\" " BOUND " {\n" SQUARE "rel material:binding = </Red>\n"
                                "token visibility.timeSamples = {10: \"inherited\", 25: \"invisible\"}\n"
                                "point3f[] points.timeSamples = {10: [(-1, -1, 0), (1, -1, 0), (1, 0, 0), (-1, 0, 0)],"
                                "20: [(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]}\n}\n");
    seek(rig, root, 0);
    assert_pixel(rig, 32, 24, 0, 0, 0);
    seek(rig, root, 1);
    assert_pixel(rig, 32, 24, 255, 0, 0);
    seek(rig, root, 1.8F);
    assert_pixel(rig, 32, 24, 0, 0, 0);
}

#define IDENTITY "((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1))"

static void joints_and_blend_shapes_move_a_mesh(void** state) {
    Rig* rig = *state;
    // The shape raises the top edge, and then the second joint, which is the mesh's only one, moves it all aside.
    kish_node root = show_stage(
        rig, TIMED RED
        "def SkelRoot \"R\" {\ndef Skeleton \"S\" (prepend apiSchemas = [\"SkelBindingAPI\"]) {\n"
        "uniform token[] joints = [\"a\", \"a/b\"]\nrel skel:animationSource = </R/A>\n"
        "uniform matrix4d[] bindTransforms = [" IDENTITY ", " IDENTITY "]\n"
        "uniform matrix4d[] restTransforms = [" IDENTITY ", " IDENTITY "]\n}\n"
        "def SkelAnimation \"A\" {\nuniform token[] joints = [\"a/b\"]\nquatf[] rotations = [(1, 0, 0, 0)]\n"
        "half3[] scales = [(1, 1, 1)]\nfloat3[] translations.timeSamples = {20: [(0, 0, 0)], 30: [(2, 0, 0)]}\n"
        "uniform token[] blendShapes = [\"other\", \"tall\"]\n"
        "float[] blendShapeWeights.timeSamples = {10: [0, 0], 20: [0, 1]}\n}\n"
        "def Mesh \"M\" (prepend apiSchemas = [\"SkelBindingAPI\", \"MaterialBindingAPI\"]) {\n" SQUARE
        "rel material:binding = </Red>\nrel skel:skeleton = </R/S>\nuniform token[] skel:joints = [\"a/b\"]\n"
        "int[] primvars:skel:jointIndices = [0]\nfloat[] primvars:skel:jointWeights = [1]\n"
        "uniform token[] skel:blendShapes = [\"tall\"]\nrel skel:blendShapeTargets = </R/M/B>\n"
        "def BlendShape \"B\" {\nuniform vector3f[] offsets = [(0, 1, 0), (0, 1, 0)]\n"
        "uniform int[] pointIndices = [2, 3]\n}\n}\n}\n");
    seek(rig, root, 0);
    assert_pixel(rig, 32, 8, 0, 0, 0);
    seek(rig, root, 1);
    assert_pixel(rig, 32, 8, 255, 0, 0);
    seek(rig, root, 1.9F);
    assert_pixel(rig, 32, 8, 0, 0, 0);
    assert_pixel(rig, 8, 8, 255, 0, 0);
}

static void a_stage_looks_as_in_babylon(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root =
        show_file(rig, SOURCE_DIR "/tests/references/usd-stage.usda", &(kish_load_options){.root = SOURCE_DIR});
    Picture reference = load_picture(SOURCE_DIR "/tests/references/usd-stage.png");
    assert_ok(rig, kish_resize_surface(engine, rig->surface, reference.width, reference.height));
    assert_ok(rig, kish_set_camera(engine, rig->scene, kish_find_camera(engine, root, 0)));
    kish_add_to_scene(engine, rig->scene, kish_create_hemispheric_light(engine, (kish_vec3){-0.3F, 1, 0.8F}, 1));
    seek(rig, root, 1);
    Picture picture = draw_picture(rig);
    print_message("RMSE %.3f\n", rmse_between(picture, reference));
    assert_true(rmse_between(picture, reference) < 1 && rmse_from_blank(reference) > 10);
    free(picture.rgba), free(reference.rgba);
}

static void files_outside_the_folder_are_refused(void** state) {
    Rig* rig = *state;
    write_text("out.usda", STAGE("defaultPrim = \"C\"") "def Cube \"C\" {\n}\n");
    write_quarters("out.png");
    refuse(rig, TEXTURED("../out.png", "", ""), KISH_ERROR_ACCESS_DENIED, "outside the folder");
    refuse(rig, STAGE("subLayers = [@../out.usda@]"), KISH_ERROR_ACCESS_DENIED, "../out.usda");
    assert_int_equal(symlink("../out.usda", "in/link.usda"), 0);
    refuse(rig, STAGE("") "def \"A\" (payload = @link.usda@) {\n}\n", KISH_ERROR_ACCESS_DENIED, "link.usda");
    assert_int_equal(symlink("../out.png", "in/link.png"), 0);
    refuse(rig, TEXTURED("link.png", "", ""), KISH_ERROR_ACCESS_DENIED, "link.png");
    // This one is packed into a new image, so the plug-in reads it.
    refuse(rig, TEXTURED("link.png", "float inputs:opacity.connect = </P/T.outputs:r>", ""), KISH_ERROR_ACCESS_DENIED,
           "link.png");
    char folder[1024], text[2048];
    snprintf(text, sizeof text, STAGE("") "def \"A\" (references = @%s/out.usda@) {\n}\n",
             getcwd(folder, sizeof folder));
    refuse(rig, text, KISH_ERROR_ACCESS_DENIED, "outside the folder");
    assert_box(rig, show_file(rig, "in/bad.usda", &(kish_load_options){.root = "."}), -1, -1, -1, 1, 1, 1);
}

static void what_would_crash_the_reader_is_refused(void** state) {
    Rig* rig = *state;
    enum { DEPTH = 200000 };
    static char brackets[DEPTH + 1], text[4 * DEPTH + 256];
    memset(brackets, '[', DEPTH);
    snprintf(text, sizeof text, STAGE("") "def \"A\" {\nstring s = \"\\\"#\" ; int[] a = %s", brackets);
    refuse(rig, text, KISH_ERROR_LIMIT, "1,024 deep");
    write_text("in/deep.usda", text);
    refuse(rig, STAGE("subLayers = [@deep.usda@]"), KISH_ERROR_LIMIT, "deep.usda: its brackets");
    snprintf(text, sizeof text, STAGE("") "# %s\ndef Cube \"A\" {\nstring s = ''''%s'''\nasset a = @%s@\n}\n", brackets,
             brackets, brackets);
    show_stage(rig, text);

    FILE* package = fopen("a.usdz", "wb");
    if (!package) abort();
    write_text("a.usda", STAGE(""));
    add_to_package(package, "a.usda");
    fseek(package, 14, SEEK_SET); // the checksum
    fputc(1, package);
    fclose(package);
    assert_false(kish_load_usd(rig->engine, "a.usdz", NULL).id);
    assert_error(rig, KISH_ERROR_MALFORMED, "a.usda: it is damaged");
}

static void bad_files_get_named_errors(void** state) {
    Rig* rig = *state;
    refuse(rig, "", KISH_ERROR_TRUNCATED, "empty");
    refuse(rig, "solid cube", KISH_ERROR_MALFORMED, "bad.usda");
    refuse(rig, STAGE("") "def Cube {{", KISH_ERROR_MALFORMED, "bad.usda:6");
    refuse(rig, STAGE("") "def Cube \"C\" {\ndouble size = nan\n}\n", KISH_ERROR_MALFORMED, "/C: it holds a number");
    write_text("cut.usdz", "PK\3\4");
    assert_false(kish_load_usd(rig->engine, "cut.usdz", NULL).id);
    assert_error(rig, KISH_ERROR_MALFORMED, "the package is cut short");
    refuse(rig, STAGE("subLayers = [@gone.usda@]"), KISH_ERROR_NOT_FOUND, "gone.usda");
    refuse(rig, STAGE("subLayers = [@bad.usda@]"), KISH_ERROR_CYCLE, "bad.usda");
    refuse(rig, TEXTURED("gone.png", "", ""), KISH_ERROR_NOT_FOUND, "gone.png");
    refuse(rig, STAGE("") "def Mesh \"M\" {\n" SQUARE "int[] faceVertexIndices.timeSamples = {0: [0, 1, 2, 9]}\n}\n",
           KISH_ERROR_MALFORMED, "/M: faceVertexIndices holds 9");
    refuse(rig,
           STAGE("") "def Mesh \"M\" {\n" SQUARE
                     "color3f[] primvars:displayColor = [(1, 0, 0), (0, 1, 0)] (interpolation = \"vertex\")\n}\n",
           KISH_ERROR_MALFORMED, "displayColor: it has 2 values");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(layers_are_composed),
        RIG_TEST(axes_units_and_shear_are_kept),
        RIG_TEST(shapes_lie_along_their_axes),
        RIG_TEST(subsets_and_concave_faces_are_drawn),
        RIG_TEST(textures_are_placed),
        RIG_TEST(a_package_s_channels_go_to_any_input),
        RIG_TEST(a_texture_does_what_its_value_does),
        RIG_TEST(normal_and_occlusion_maps_shade),
        RIG_TEST(instancers_nest),
        RIG_TEST(an_orthographic_camera_is_kept_and_an_impossible_one_is_not),
        RIG_TEST(a_byte_order_mark_is_passed_over),
        RIG_TEST(references_that_multiply_are_refused_at_once),
        RIG_TEST(instances_share_geometry),
        RIG_TEST(a_camera_s_lens_is_in_metres),
        RIG_TEST(time_samples_play),
        RIG_TEST(joints_and_blend_shapes_move_a_mesh),
        RIG_TEST(a_stage_looks_as_in_babylon),
        RIG_TEST(files_outside_the_folder_are_refused),
        RIG_TEST(what_would_crash_the_reader_is_refused),
        RIG_TEST(bad_files_get_named_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
