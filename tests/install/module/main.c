#include <kish/kish.h>
#include <stdio.h>

KISH_API unsigned long kish_sample_checksum(kish_engine* engine, const char* text);

int main(void) {
    kish_engine* engine = kish_create_engine(NULL, NULL);
    if (!engine) return 1;
    printf("%08lx\n", kish_sample_checksum(engine, "123456789"));
    kish_destroy_engine(engine);
    return 0;
}
