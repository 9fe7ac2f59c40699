#into effects
{
    let left = left_eye(uv);
    color = vec4f(color.r, left.gb, max(color.a, left.a));
}
