// libcurl, loaded when a URL is asked for, so that other programs never map it or its TLS library.
#pragma once

#include "platform/native/fault.h"

#define CURL_DISABLE_TYPECHECK // its macros would rename the members below
#include <curl/curl.h>
#undef curl_easy_setopt
#undef curl_easy_getinfo

#define KISH_CURL_FUNCTIONS(ROW)                                                                                       \
    ROW(free)                                                                                                          \
    ROW(global_init)                                                                                                   \
    ROW(easy_init)                                                                                                     \
    ROW(easy_setopt)                                                                                                   \
    ROW(easy_getinfo)                                                                                                  \
    ROW(easy_strerror)                                                                                                 \
    ROW(easy_cleanup)                                                                                                  \
    ROW(multi_init)                                                                                                    \
    ROW(multi_add_handle)                                                                                              \
    ROW(multi_perform)                                                                                                 \
    ROW(multi_poll)                                                                                                    \
    ROW(multi_wakeup)                                                                                                  \
    ROW(multi_info_read)                                                                                               \
    ROW(multi_remove_handle)                                                                                           \
    ROW(multi_cleanup)                                                                                                 \
    ROW(url)                                                                                                           \
    ROW(url_get)                                                                                                       \
    ROW(url_set)                                                                                                       \
    ROW(url_strerror)                                                                                                  \
    ROW(url_cleanup)

typedef struct Curl {
#define KISH_CURL_POINTER(name) __typeof__(curl_##name)*(name);
    KISH_CURL_FUNCTIONS(KISH_CURL_POINTER)
} Curl;

// The library stays loaded and set up. For any thread.
kish_result kish_load_curl(Curl* curl, Fault* fault);
