#needs instance
#into read_attributes
world = after(world, instance_matrix);
