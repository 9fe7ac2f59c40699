// Undoing KTX 2's supercompression and transcoding Basis Universal, in the background. Every platform runs the one
// WebAssembly build of libktx that tools/install-transcoder pins, and a fault in it cannot reach the program's memory.
#pragma once

#include "platform/fetch.h"

// In libktx's numbers.
typedef enum TranscodeTarget {
    TRANSCODE_NOTHING = -1, // the file has an ordinary format under Zstandard
    TRANSCODE_ETC1 = 0,
    TRANSCODE_ETC2 = 1,
    TRANSCODE_BC7 = 6,
    TRANSCODE_ASTC = 10,
    TRANSCODE_RGBA = 13,
} TranscodeTarget;

// The fetch's bytes are a KTX 2 file to begin with, and afterwards its levels, the smallest first.
kish_result kish_start_transcoding(kish_engine* engine, Fetch* fetch, TranscodeTarget target);
