#into read_attributes
instance_color = instance_data[instance_draw.capacity * 3 + instance_index];

#into before_world
color *= instance_color;
