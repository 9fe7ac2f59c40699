// Built as C99 and, through headers.cpp, as C++: the public headers need nothing else.
#include <kish/kish.h>
#include <kish/physics.h>

int main(void) {
    return kish_default_engine_def().msaa_samples == 4 ? 0 : 1;
}
