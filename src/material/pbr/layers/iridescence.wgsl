// Thin-film interference, after Belcour and Barla (2017), to the second bounce.

// The eye's response, in RGB, to two waves that are `delay` nanometres apart, and to two that are twice that. Each
// Gaussian that fits its sensitivity in XYZ has a closed Fourier transform; X takes two, the first lane and the last.
fn fringes_of(delay: f32, signs: vec3f) -> mat2x3f {
    let heights = vec4f(.846591, 1.000222, 1.001123, .153868);
    let waves = cos(vec4f(.01056203, .0112802, .01387579, .01407371) * delay);
    let fades = exp(vec4f(1.708547e-7, 3.673309e-7, 2.610352e-7, 1.787662e-7) * (-delay * delay));
    let fades2 = fades * fades;
    let once = heights * waves * fades;
    let twice = heights * (2 * waves * waves - 1) * fades2 * fades2;
    let to_rgb = mat3x3f(3.2404542, -.969266, .0556434, -1.5371385, 1.8760108, -.2040259, -.4985314, .041556, 1.0572252);
    return to_rgb * mat2x3f(vec3f(once.x + once.w, once.yz) * signs, vec3f(twice.x + twice.w, twice.yz));
}

fn film_reflectance(outer_ior: f32, full_ior: f32, thickness: f32, cos_in_air: f32, base_f0: vec3f) -> vec3f {
    let ior = mix(outer_ior, full_ior, smoothstep(0, .03, thickness));
    let sin2 = 1 - cos_in_air * cos_in_air;
    let cos_outside = sqrt(saturate(1 - sin2 / (outer_ior * outer_ior)));
    let cos_inside = sqrt(saturate(1 - sin2 / (ior * ior)));

    // Each face's amplitude is negative where it turns the wave over.
    let root_f0 = sqrt(clamp(base_f0, vec3f(), vec3f(.9999)));
    let top_amplitude = (ior - outer_ior) / (ior + outer_ior);
    let bottom_amplitude = (root_f0 * (1 + ior) + (1 - ior)) / (root_f0 * (1 - ior) + (1 + ior));
    let top = schlick(vec3f(top_amplitude * top_amplitude), 1, cos_outside);
    let bottom = schlick(bottom_amplitude * bottom_amplitude, 1, cos_inside);
    let signs = select(vec3f(1), vec3f(-1), (bottom_amplitude < vec3f()) != vec3(top_amplitude >= 0));

    let round_trip = clamp(top * bottom, vec3f(1e-5), vec3f(.9999));
    let escaping = (1 - top) * (1 - top) * bottom / (1 - round_trip);
    let orders = fringes_of(2 * ior * thickness * cos_inside, signs);
    let fringes = sqrt(round_trip) * orders[0] + round_trip * orders[1];
    let interfering = max(top + escaping + 2 * (escaping + top - 1) * fringes, vec3f());
    // A film that matches its base has no second face.
    return select(interfering, top, all(abs(bottom_amplitude) < vec3f(.001)));
}

#into adjust
let film = film_factors.x * iridescence_intensity_map.r;
var outer_ior = 1.;
#slot over_film
let film_thickness = mix(film_factors.z, film_factors.w, iridescence_thickness_map.g);
f0 = mix(f0, film_reflectance(outer_ior, film_factors.y, film_thickness, cos_eye, f0), film);

#into layer_light
fresnel = mix(fresnel, f0, film);
