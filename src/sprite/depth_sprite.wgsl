// Puts a corner of the quad on the screen, whatever the camera. Depth is reversed.
#needs sprite_mesh

#into deform
let flat_sprite = find_flat_sprite(instance_index, sprite_corner);
instance_index = sprite_index_kish;
uv0 = uv_kish;

#into write_varyings
let flat_size = vec2f(vec2u(frame.width, frame.height)) / sprite_draw.density;
out.clip = vec4f(flat_sprite_clip(flat_sprite, flat_size), 1 - flat_sprite.anchor.z, 1);
