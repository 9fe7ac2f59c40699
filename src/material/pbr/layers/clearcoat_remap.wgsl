// The base's reflectance against the coat instead of the air. At the usual ior, Babylon.js takes Filament's cubic fit.
#into adjust
let root_in_air = sqrt(max(f0, vec3f()));
let root_in_coat = (root_in_air - coat_root_f0) / (1 - root_in_air * coat_root_f0);
let fitted_f0 = saturate(((.941892 - .263008 * f0) * f0 + .346479) * f0 - .0285998);
f0 = mix(f0, select(root_in_coat * root_in_coat, fitted_f0, coat_ior == 1.5), coat);
