// The loop over the lights that reach a mesh. A material places the slot `lights`, and fills `light` for each one.
const HEMISPHERIC = 0u;
const POINT = 2u;
const SPOT = 3u;
const LONE_LIGHT = 16u; // a further bit of LIGHT_KINDS, with which the loop unrolls

#into lights
for (var i = 0u; LIGHT_KINDS != 0 && i < select(frame.light_count, 1, LIGHT_KINDS >= LONE_LIGHT); i++) {
    let light = frame.lights[i];
    let kind = light.kind & 3;
    let is_hemispheric = (LIGHT_KINDS & 1) != 0 && ((LIGHT_KINDS & 14) == 0 || kind == HEMISPHERIC);
    let is_spot = (LIGHT_KINDS & 8) != 0 && kind == SPOT;
    let is_placed = (LIGHT_KINDS & 12) != 0 && ((LIGHT_KINDS & 3) == 0 || kind >= POINT);
    let offset = light.position - position;
    let to_light = select(light.toward, normalize(offset), is_placed);
    let halfway = normalize(to_eye + to_light);
    let cos_off_axis = dot(light.toward, to_light);
    // A hemispheric light wraps all the way round.
    let facing = select(dot(normal, to_light), dot(normal, to_light) * .5 + .5, is_hemispheric);
    var strength = f32((light_mask >> i) & 1);
    #slot shadow
    #slot light
}
