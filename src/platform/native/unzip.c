// libzip is loaded when an archive is asked for, so that other programs never map it or its cryptography.
#include "platform/unzip.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "platform/native/fetch_job.h"

#include <dlfcn.h>
#include <string.h>
#include <zip.h>

// clang-format off
#define ZIP_FUNCTIONS(F) \
    F(source_buffer_create) F(source_free) F(open_from_source) F(discard) F(get_num_entries) F(stat_index) \
    F(fopen_index) F(fread) F(fclose) F(strerror) F(file_strerror) F(error_strerror) F(error_fini)
// clang-format on

typedef struct Zip {
#define DECLARE(name) __typeof__(zip_##name)*(name);
    ZIP_FUNCTIONS(DECLARE)
    zip_t* archive;
} Zip;

static kish_result note_flaw(Fault* fault, const char* reason) {
    return kish_note(fault, KISH_ERROR_MALFORMED, "the ZIP archive cannot be read: %s", reason);
}

static kish_result open_archive(Zip* zip, const Fetch* fetch, Fault* fault) {
    void* library = dlopen("libzip.so.5", RTLD_LAZY | RTLD_LOCAL);
    bool complete = library != NULL;
#define LOAD(name) complete = complete && (*(void**)& zip->name = dlsym(library, "zip_" #name));
    ZIP_FUNCTIONS(LOAD)
    if (!complete) return kish_note(fault, KISH_ERROR_UNSUPPORTED, "a ZIP archive needs libzip: %s", dlerror());

    zip_error_t error = {0};
    zip_source_t* source = zip->source_buffer_create(fetch->bytes, fetch->size, 0, &error);
    zip->archive = source ? zip->open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!zip->archive) zip->source_free(source);
    kish_result result = zip->archive ? KISH_OK : note_flaw(fault, zip->error_strerror(&error));
    zip->error_fini(&error);
    return result;
}

// The checksum is tested by the read that finds the end.
static kish_result read_file(const Zip* zip, const zip_stat_t* entry, uint8_t* out, Fault* fault) {
    zip_file_t* file = zip->fopen_index(zip->archive, entry->index, 0);
    if (!file) return note_flaw(fault, zip->strerror(zip->archive));
    zip_int64_t size = zip->fread(file, out, entry->size), extra = zip->fread(file, &(char){0}, 1);
    kish_result result = KISH_OK;
    if (size != (zip_int64_t)entry->size || extra)
        result = note_flaw(fault, extra < 0 ? zip->file_strerror(file) : "a file is not of its stated size");
    zip->fclose(file);
    return result;
}

// Gives the size of all the files' records, and writes them unless `out` is NULL.
static kish_result list_files(const Zip* zip, size_t most_bytes, uint8_t* out, size_t* end, Fault* fault) {
    *end = 0;
    for (zip_int64_t i = 0, count = zip->get_num_entries(zip->archive, 0); i < count; i++) {
        zip_stat_t entry;
        if (zip->stat_index(zip->archive, (zip_uint64_t)i, 0, &entry))
            return note_flaw(fault, zip->strerror(zip->archive));
        uint32_t size = (uint32_t)KISH_MIN(entry.size, most_bytes);
        size_t start = *end, path_size = strlen(entry.name) + 1;
        *end += path_size + sizeof size + size;
        if (*end > most_bytes) return note_flaw(fault, "its files are too large");
        if (!out) continue;
        memcpy(out + start, entry.name, path_size);
        memcpy(out + start + path_size, &size, sizeof size);
        KISH_TRY(read_file(zip, &entry, out + *end - size, fault));
    }
    return KISH_OK;
}

static kish_result unpack(const Zip* zip, FetchJob* job, Fault* fault) {
    size_t size;
    KISH_TRY(list_files(zip, (size_t)job->setting, NULL, &size, fault));
    KISH_TRY(kish_spend_bytes(job->engine, job->fetch->decoded_bytes, size, fault));
    job->made = kish_reallocate(job->engine, NULL, size + 1);
    if (!job->made) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    job->fetch->bytes = job->made;
    return list_files(zip, size, job->made, &job->fetch->size, fault);
}

static kish_result decode(FetchJob* job, Fault* fault) {
    Zip zip = {0};
    kish_result result = open_archive(&zip, job->fetch, fault);
    if (!zip.archive) return result;
    result = unpack(&zip, job, fault);
    zip.discard(zip.archive);
    return result;
}

kish_result kish_start_unzipping(kish_engine* engine, Fetch* fetch, size_t most_bytes) {
    return kish_start_fetch_job(engine, fetch, decode, (intptr_t)most_bytes);
}
