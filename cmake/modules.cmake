# The parts of the library that are link targets of their own, because each brings a large library with it.
# Each is one call of kish_add_module(), which targets.cmake describes, after any find_package() that it needs.
