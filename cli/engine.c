#include "engine.h"

#include "system.h"
#include "table.h"

#include <string.h>

static void print_warning(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)code;
    if (level == KISH_LOG_WARNING) complain("warning: %s", message);
}

kish_engine* create_engine(const Options* options) {
    kish_engine_def def = kish_default_engine_def();
    def.logger.write = print_warning;
    // A batch's own thread draws, and never helps to load.
    if (options->command && options->command->bit == FOR_BATCH) def.worker_count = count_cores();
    if (strcmp(options->adapter, "low-power") == 0) {
        def.adapter = KISH_ADAPTER_LOW_POWER;
    } else if (strcmp(options->adapter, "software") == 0) {
        def.adapter = KISH_ADAPTER_SOFTWARE;
    } else if (strcmp(options->adapter, "fastest") != 0) {
        def.adapter_name = options->adapter;
    }
    kish_error error;
    kish_engine* engine = kish_create_engine(&def, &error);
    if (!engine) complain("%s (%s)", error.message, kish_result_name(error.code));
    for (kish_limit limit = 0; engine && limit < KISH_LIMIT_COUNT; limit++)
        kish_set_limit(engine, limit, options->limits[limit]);
    return engine;
}

bool check(kish_engine* engine, kish_result result, Problem* problem) {
    if (!result) return true;
    const kish_error* error = kish_get_error(engine);
    return describe(problem, "%s (%s)", error->code == result ? error->message : kish_result_text(result),
                    kish_result_name(result));
}
