// The orientation and intensity of the scene's environment, which start at frame.params[$(number)].
#into adjust_environment
// Back into the environment's own frame, by the inverse of the quaternion.
let turn = frame.params[$(number)];
toward += 2 * cross(turn.xyz, cross(turn.xyz, toward) - turn.w * toward);
gain = frame.params[$(number) + 1].x;
