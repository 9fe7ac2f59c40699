// What the PBR block's layers share. In each pair, the first is from lights and the second from the environment.
#needs brightest

#into params
var graph_coat = mat2x3f();
var graph_sheen = mat2x3f();
var graph_backlight = mat2x3f();
var graph_refracted = vec3f();
var graph_sky_tint = vec3f(1);
var graph_under_tint = vec3f(1); // what a tinted coat leaves of each light, and then of the environment
