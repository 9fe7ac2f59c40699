// Built as C99 and, through headers.cpp, as C++: the public headers need nothing else.
#include <kish/audio.h>
#include <kish/behavior.h>
#include <kish/csg.h>
#include <kish/kish.h>
#include <kish/navigation.h>
#include <kish/physics.h>
#include <kish/text.h>
#include <kish/usd.h>
#include <kish/webgpu.h>

int main(void) {
    return kish_default_engine_def().msaa_samples == 4 ? 0 : 1;
}
