#into billboard_order
if sprite_draw.is_sorted != 0 {
    instance_index = sprite_draw.order[instance_index];
}
