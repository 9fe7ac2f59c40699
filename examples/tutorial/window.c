#include "scene.h"

#include <stdio.h>

static void report(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)level;
    printf("%s (%s)\n", message, kish_result_name(code));
}

int main(void) {
    kish_engine_def def = kish_default_engine_def();
    def.logger.write = report;
    kish_engine* engine = kish_create_engine(&def, NULL);
    if (!engine) return 1;
    build_scene(engine, kish_create_window(engine, NULL));
    return kish_start_engine(engine) != KISH_OK;
}
