// Timing frames, as `kish bench` and the benchmarks both do.
#pragma once

#include <kish/kish.h>

// Turns the camera 0.002 radians a frame, warms up for `frames` frames but at most 30, and times `frames` more. It
// prints one JSON object, with the medians of the time to submit a frame and to finish it. `started` is kish_get_time()
// from before the engine was made.
kish_result time_frames(kish_engine* engine, kish_node camera, uint32_t frames, double started);

// The most memory that the process has had resident.
double get_peak_megabytes(void);
// It sorts them.
double median_ms(double* seconds, uint32_t count);
