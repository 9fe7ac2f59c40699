// The process's threads that encode and save frames while the next are drawn.
#pragma once

#include "shoot.h"

// Call it before any other thread is made. From then on, a signal that ends the process lets the frames that are being
// saved finish first, so that no temporary file stays behind.
void guard_encoders_from_signals(void);
// Takes over the frame's layers. It waits while all encoders are busy, which bounds the memory.
void encode_frame(const Frame* frame);
// Waits until all frames are saved, and ends the threads.
void finish_encoding(void);
