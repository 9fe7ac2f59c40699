#needs fresnel_color

#into standard_lit
diffuse_light *= fresnel_color(material_at + $(number), to_eye);
