#needs falloffs

#into default_falloff
falloff = select(falloff, $(number)u, falloff == 0);
