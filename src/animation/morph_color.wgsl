// glTF holds a morphed colour to 0 to 1.
#into deform
color = saturate(color);
