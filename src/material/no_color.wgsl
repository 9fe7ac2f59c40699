// Leaves all of the shading unused, apart from what decides a cut-out.
#into shade
result = vec4f();
