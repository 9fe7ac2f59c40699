// What Kish and its USD plug-in say to each other. The plug-in is a program, which turns one stage into a .glb file.
// That file's JSON may also have lists of "warnings", and of the URIs of the "files" that were read.
//
// It is started as `kish-usd VERSION MEBIBYTES NAME`, with a socket as USD_CHANNEL. NAME is that of the root layer, and
// the first message to it is that file. It then asks for other files one at a time, and ends by sending its own.
#pragma once

#include <kish/error.h>

#define USD_CHANNEL_VERSION "1"

enum { USD_CHANNEL = 3, USD_MAX_TEXT = 4096 };
enum { USD_EXIT_USAGE = 2, USD_EXIT_MEMORY = 3 };
// A request holds a URI, from the root layer's folder. A file that has failed holds the reason. The
// plug-in cuts both to USD_MAX_TEXT.
enum { USD_FILE, USD_REQUEST };

// That many bytes follow.
typedef struct UsdMessage {
    uint32_t kind, result;
    uint64_t size;
} UsdMessage;
