#needs fresnel_color

#into standard_lit
glow *= fresnel_color(material_at + $(number), to_eye);
