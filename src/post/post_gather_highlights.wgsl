// The mean of $(number) by $(number) places within the pixel.
#needs post_keep_highlight

#into effects
for (var i = 0; i < $(number) * $(number); i++) {
    let place = (vec2f(vec2i(i % $(number), i / $(number))) + .5) / $(number) - .5;
    color += keep_highlight(source(uv + place / frame.size), highlight_limits) / ($(number) * $(number));
}
