#into blur_levels
{
    let share = 1 - abs(level - ($(number) + 1));
    if share > 0 {
        color += $(name)(uv) * share;
    }
}
