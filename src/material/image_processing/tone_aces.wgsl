// Stephen Hill's fit of the ACES reference and output transforms, between its two changes of primaries.
#into tone_map
let wide = rgb * mat3x3f(.59719, .35458, .04823, .076, .90834, .01566, .0284, .13383, .83777);
let fitted = ((wide + .0245786) * wide - .000090537) / ((wide * .983729 + .432951) * wide + .238081);
rgb = saturate(fitted * mat3x3f(1.60475, -.53108, -.07367, -.10208, 1.10813, -.00605, -.00327, -.07276, 1.07602));
