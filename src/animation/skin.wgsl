// The joints' matrices lead straight to the world.
#into deform
world = blend_joints(record.y, own_index, record.z);
