#include "platform/native/file_notice.h"

#include "base/core.h"
#include "platform/native/http.h"
#include "platform/native/uri.h"

#include <kish/inspect.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

void kish_on_file_request(kish_engine* engine, kish_file_fn callback, void* user) {
    kish_core(engine)->on_file = callback;
    kish_core(engine)->on_file_user = user;
}

static void notice_reference(const Core* core, const char* model, const char* name) {
    const char* slash = *name == '/' ? NULL : strrchr(model, '/');
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - model) : 0, model, name) < PATH_MAX) {
        core->on_file(model, path, core->on_file_user);
    }
}

void kish_notice_fetch(kish_engine* engine, const Fetch* fetch) {
    const Core* core = kish_core(engine);
    if (!core->on_file || fetch->bytes || kish_is_url(fetch->path)) return;
    char name[PATH_MAX];
    Fault fault;
    if (!fetch->uri) {
        core->on_file(fetch->path, fetch->path, core->on_file_user);
    } else if (!kish_is_data_uri(fetch->uri) && !kish_uri_to_path(fetch->uri, name, sizeof name, &fault)) {
        notice_reference(core, fetch->path, name);
        if (strcmp(name, fetch->uri) != 0) notice_reference(core, fetch->path, fetch->uri); // the reader tries both
    }
}
