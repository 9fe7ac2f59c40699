// What the channels are made of. A material says what it knows in the slot `geometry`. $(number) is 1 if it blends.
#into output
if $(number) == 1 && result.a <= min_opacity {
    discard;
}
#slot geometry_surface
let ahead = (frame.view * vec4f(position, 1)).z;
var view_depth = ahead;
var view_normal = unit_or_zero((frame.view * vec4f(normal, 0)).xyz);
#right_handed view_depth = -view_depth;
#right_handed view_normal.z = -view_normal.z;
let out_color = result;
var out_albedo = result.rgb;
var out_reflectivity = vec4f(0, 0, 0, 1);
var out_irradiance = vec3f();
var out_normalized_depth = (ahead - planes.x) / (planes.y - planes.x);
var out_screen_depth = in.clip.z;
// These two count if their w is set to 1.
var out_local_position = vec4f();
var out_velocity = vec4f();
#slot geometry
