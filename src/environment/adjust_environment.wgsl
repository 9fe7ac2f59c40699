// The rotation and intensity of the scene's environment, which are in frame.params[$(number)].
#needs turn

#into adjust_environment
toward = turn_about_y(toward, frame.params[$(number)].xy);
gain = frame.params[$(number)].z;
