// For passes that keep only the nearest fragment. They see through the faintest fringe. A captured surface is opaque
// only because its splats overlap, so each of the rest counts as three.
#into read_varyings
if color.a < .06 {
    discard;
}
color.a = 1 - (1 - color.a) * (1 - color.a) * (1 - color.a);
