// The one hook that a custom material does not call.
#into shade
result += $(name)_surface(Surface_kish()).color;
