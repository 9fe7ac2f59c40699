#include "platform/native/curl.h"

#include <dlfcn.h>

kish_result kish_load_curl(Curl* curl, Fault* fault) {
    void* library = dlopen(KISH_CURL_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    bool complete = library != NULL;
#define LOAD(name) complete = complete && (*(void**)& curl->name = dlsym(library, "curl_" #name));
    KISH_CURL_FUNCTIONS(LOAD)
    if (!complete) return kish_note(fault, KISH_ERROR_UNSUPPORTED, "a URL needs libcurl: %s", dlerror());
    CURLcode code = curl->global_init(CURL_GLOBAL_DEFAULT);
    return code ? kish_note(fault, KISH_ERROR_IO, "libcurl could not start: %s", curl->easy_strerror(code)) : KISH_OK;
}
