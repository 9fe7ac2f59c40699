// Kish's side of the USD plug-in, which is in usd/.
#include "base/error.h"
#include "base/memory.h"
#include "platform/native/fetch_job.h"
#include "platform/native/file_notice.h"
#include "platform/native/usd/plugin.h"
#include "platform/usd.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// It is never unloaded, as OpenUSD keeps threads and registries.
static void* open_plugin(void) {
    const char* chosen = getenv("KISH_USD_PLUGIN");
    if (chosen && *chosen) return dlopen(chosen, RTLD_LAZY | RTLD_LOCAL);
    void* beside = dlopen("$ORIGIN/libkish-usd.so", RTLD_LAZY | RTLD_LOCAL);
    return beside ? beside : dlopen("libkish-usd.so", RTLD_LAZY | RTLD_LOCAL);
}

static void read_layer(void* user, const char* uri, UsdReceiver receive, void* receiver) {
    const FetchJob* job = user;
    Fetch layer = {job->fetch->path, uri, job->fetch->root};
    Content content = {0};
    Fault fault;
    kish_result result =
        kish_is_url(layer.path) && !kish_core(job->engine)->files.read
            ? kish_note(&fault, KISH_ERROR_UNSUPPORTED, "a stage from a URL must be one layer, or a .usdz package")
            : kish_read_content(job->engine, &layer, &content, &fault);
    receive(receiver, result, result ? fault.reason : content.bytes, content.size);
    kish_free_content(job->engine, &content);
}

static void* allocate_output(void* user, size_t size) {
    FetchJob* job = user;
    job->fetch->size = size;
    job->fetch->bytes = job->made = kish_reallocate(job->engine, NULL, size);
    return job->made;
}

static kish_result convert(FetchJob* job, Fault* fault) {
    void* plugin = open_plugin();
    kish_result (*entry)(const UsdHost*) =
        plugin ? (kish_result (*)(const UsdHost*))dlsym(plugin, KISH_USD_ENTRY) : NULL;
    if (!entry) {
        return kish_note(fault, KISH_ERROR_UNSUPPORTED,
                         "USD needs a plug-in: run `make usd` in Kish's source folder, and `make install` if Kish is "
                         "installed (%s)",
                         dlerror());
    }
    const Fetch* fetch = job->fetch;
    if (!fetch->size) return kish_note(fault, KISH_ERROR_TRUNCATED, "the file is empty");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s", (int)strcspn(fetch->path, kish_is_url(fetch->path) ? "?#" : ""), fetch->path);
    const char* slash = strrchr(path, '/');
    return entry(&(UsdHost){slash ? slash + 1 : path, fetch->bytes, fetch->size, read_layer, allocate_output, job,
                            fault->reason, sizeof fault->reason});
}

kish_result kish_start_usd_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, convert, 0);
}

void kish_notice_usd_file(kish_engine* engine, const Fetch* stage, const char* uri) {
    kish_notice_fetch(engine, &(Fetch){stage->path, uri, stage->root});
}
