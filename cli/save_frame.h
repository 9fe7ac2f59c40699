// Encoding a frame's layers, on any thread. A failure fails the shoot.
#pragma once

#include "shoot.h"

// What has a file of its own. Frames may come in any order.
void save_frame(const Frame* frame);
// The rest, one frame at a time and in their order. After the last it saves the movie and the legend.
void append_frame(const Frame* frame);
