// Lavapipe maps all of its "video memory" from one sparse file, which it makes as the adapters are listed. Built
// without memfd_create(), as conda-forge's is, it puts that in XDG_RUNTIME_DIR, or else in /tmp. It crashes if it
// cannot, and the process gets SIGBUS once that folder is full.
#pragma once

#include <kish/engine.h>

// Between making an instance and listing its adapters.
kish_result kish_check_lavapipe_folder(kish_engine* engine);
// Between that and making a device. The file, which is still empty, is exchanged for one in memory.
void kish_keep_lavapipe_in_memory(void);
