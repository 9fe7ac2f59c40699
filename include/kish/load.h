// What all loaders share. Each has two forms:
// - kish_start_loading_...() returns a handle at once, which fills in as frames are drawn. Files are read and
//   decoded in the background. Destroying or releasing the handle ends the callbacks, and cancels the load unless a
//   material or scene uses it. Without `on_done`, a failure is returned once, by the next frame or wait.
// - kish_load_...() blocks until the same load has ended, and returns null if it failed.
// A path may be an HTTP or HTTPS URL. A file from a URL reads no local file. Natively a local file reads no URL, and a
// file from a URL reaches private addresses only under its own folder.
#pragma once

#include "limits.h"

// Zero is the default of each field, and NULL means all the defaults.
typedef struct kish_load_options {
    // Native: the folder that the file may read other files from, links resolved. By default, its own.
    // For a file from a URL, the URL of a folder at a private address that it may read besides.
    const char* root;
    // The file's content, if you already have it. The path then only names it and locates the files that it refers to.
    const void* bytes;
    size_t size;
    uint32_t scene; // glTF: which of the file's scenes, counted from 1; 0 for its default
    void (*on_progress)(kish_engine* engine, float fraction, void* user); // rises from 0 to 1
    void (*on_done)(kish_engine* engine, kish_result result, void* user); // kish_get_error() has a failure's message
    void* user;
} kish_load_options;

// Advances loads without drawing, and returns how many are still under way. kish_render_frame() does this too.
KISH_API uint32_t kish_poll_loads(kish_engine* engine);
// Blocks until no load is under way. Returns an error if any of them failed meanwhile.
KISH_API kish_result kish_wait_for_loads(kish_engine* engine);
