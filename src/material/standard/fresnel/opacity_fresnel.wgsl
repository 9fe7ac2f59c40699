#needs fresnel_color

#into standard_lit
base.a += dot(fresnel_color(material_at + $(number), to_eye), vec3f(.3, .59, .11));
