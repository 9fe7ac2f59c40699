// For geometry without normals. The slopes give the normal that faces the eye, and `side` turns it to the front.
// Lines and points have no slope, so they face the eye.
#into read_varyings
var across = cross(dpdx(position), dpdy(position));
#right_handed across = -across;
normal = side * select(frame.eye - position, across, dot(across, across) > 0);
