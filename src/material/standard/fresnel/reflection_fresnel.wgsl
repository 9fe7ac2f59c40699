#needs fresnel_color

#into standard_mirrored
mirrored *= fresnel_color(material_at + $(number), to_eye);
