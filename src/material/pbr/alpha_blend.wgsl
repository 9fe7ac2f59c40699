// Bright reflections make a clear surface more opaque, so that glass keeps its highlights.
#into opacity
let luminances = saturate(vec3f(.2126, .7152, .0722) * mat2x3f(reflection, highlight));
let glare = luminances.x + luminances.y;
opacity = saturate(base.a + glare * glare);
