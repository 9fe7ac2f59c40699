#include "platform/native/http.h"

#include "base/core.h"
#include "base/error.h"
#include "base/memory.h"
#include "platform/native/curl.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MAX_REDIRECTS = 10, SLOWEST_BYTES_PER_SECOND = 100, CANCEL_CHECK_MS = 10 };
static const size_t MAX_DOWNLOAD_SIZE = (size_t)2 << 30;

typedef struct Download {
    Curl curl;
    CURLU* url;
    CURL* transfer;
    CURLM* driver;
    char details[CURL_ERROR_SIZE];

    kish_engine* engine;
    Content* content;
    size_t capacity;
    CURLcode refusal; // why `append` stopped the transfer
} Download;

static bool is_secure(const char* url) {
    return strncasecmp(url, "https://", strlen("https://")) == 0;
}

bool kish_is_url(const char* path) {
    return is_secure(path) || strncasecmp(path, "http://", strlen("http://")) == 0;
}

// Memory grows with what arrives, not with what the server promises.
static size_t append(char* bytes, size_t one, size_t size, void* user) {
    (void)one;
    Download* download = user;
    Content* content = download->content;
    size_t needed = content->size + size;
    if (needed > MAX_DOWNLOAD_SIZE) {
        download->refusal = CURLE_FILESIZE_EXCEEDED;
    } else if (needed > download->capacity) {
        download->capacity = KISH_MIN(needed * 2, MAX_DOWNLOAD_SIZE);
        void* grown = kish_reallocate(download->engine, (void*)content->bytes, download->capacity);
        if (grown) content->bytes = grown;
        if (!grown) download->refusal = CURLE_OUT_OF_MEMORY;
    }
    if (download->refusal) return CURL_WRITEFUNC_ERROR;
    if (size) memcpy((char*)content->bytes + content->size, bytes, size);
    content->size = needed;
    return size;
}

// Names are taken as a browser takes them: with spaces, any alphabet and backslashes.
static kish_result locate(Download* download, const Fetch* fetch, Fault* fault) {
    const unsigned flags = CURLU_ALLOW_SPACE | CURLU_URLENCODE | CURLU_NON_SUPPORT_SCHEME;
    const Curl* curl = &download->curl;
    CURLUcode code = curl->url_set(download->url, CURLUPART_URL, fetch->path, flags);
    if (!code && fetch->uri) {
        char reference[PATH_MAX];
        if (snprintf(reference, sizeof reference, "%s", fetch->uri) >= PATH_MAX)
            return kish_note(fault, KISH_ERROR_LIMIT, "the URL is too long");
        for (char* slash = strchr(reference, '\\'); slash; slash = strchr(slash, '\\')) *slash = '/';
        code = curl->url_set(download->url, CURLUPART_URL, reference, flags);
    }
    return code ? kish_note(fault, KISH_ERROR_MALFORMED, "bad URL: %s", curl->url_strerror(code)) : KISH_OK;
}

// False if libcurl does not take the limits on protocols.
static bool configure(Download* download, bool secure, long patience) {
    CURLcode (*set)(CURL*, CURLoption, ...) = download->curl.easy_setopt;
    CURL* transfer = download->transfer;
    set(transfer, CURLOPT_CURLU, download->url);
    set(transfer, CURLOPT_WRITEFUNCTION, append);
    set(transfer, CURLOPT_WRITEDATA, download);
    set(transfer, CURLOPT_ERRORBUFFER, download->details);
    set(transfer, CURLOPT_USERAGENT, "Kish");
    set(transfer, CURLOPT_ACCEPT_ENCODING, "");
    set(transfer, CURLOPT_FAILONERROR, 1L);
    set(transfer, CURLOPT_FOLLOWLOCATION, 1L);
    set(transfer, CURLOPT_MAXREDIRS, (long)MAX_REDIRECTS);
    set(transfer, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)MAX_DOWNLOAD_SIZE);
    set(transfer, CURLOPT_CONNECTTIMEOUT, patience);
    set(transfer, CURLOPT_LOW_SPEED_TIME, patience);
    set(transfer, CURLOPT_LOW_SPEED_LIMIT, (long)SLOWEST_BYTES_PER_SECOND);
    set(transfer, CURLOPT_NOSIGNAL, 1L);
    set(transfer, CURLOPT_QUICK_EXIT, 1L); // a cancel does not wait for a name to resolve
    const char* protocols = secure ? "https" : "http,https";
    return !set(transfer, CURLOPT_PROTOCOLS_STR, protocols) && !set(transfer, CURLOPT_REDIR_PROTOCOLS_STR, protocols);
}

static CURLcode perform(Download* download, const atomic_bool* cancelled) {
    const Curl* curl = &download->curl;
    int running = 1, unread;
    CURLMcode trouble = curl->multi_add_handle(download->driver, download->transfer);
    while (!trouble && running && !*cancelled) {
        trouble = curl->multi_perform(download->driver, &running);
        if (!trouble && running) trouble = curl->multi_poll(download->driver, NULL, 0, CANCEL_CHECK_MS, NULL);
    }
    const CURLMsg* ending = curl->multi_info_read(download->driver, &unread);
    CURLcode code = ending ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl->multi_remove_handle(download->driver, download->transfer);
    return download->refusal ? download->refusal : code;
}

static kish_result judge(const Download* download, CURLcode code, Fault* fault) {
    const char* details = *download->details ? download->details : download->curl.easy_strerror(code);
    long status = 0;
    download->curl.easy_getinfo(download->transfer, CURLINFO_RESPONSE_CODE, &status);
    switch (code) {
    case CURLE_OK:
    case CURLE_HTTP_RETURNED_ERROR:
        if (status == 200 || status == 203) return KISH_OK;
        if (status == 404 || status == 410) return kish_note(fault, KISH_ERROR_NOT_FOUND, "HTTP %ld", status);
        return kish_note(fault, status == 401 || status == 403 ? KISH_ERROR_ACCESS_DENIED : KISH_ERROR_IO, "HTTP %ld",
                         status);
    case CURLE_UNSUPPORTED_PROTOCOL:
        return kish_note(fault, KISH_ERROR_ACCESS_DENIED, "a URL may lead only to HTTPS, or from HTTP to HTTP: %s",
                         details);
    case CURLE_PARTIAL_FILE: return kish_note(fault, KISH_ERROR_TRUNCATED, "the reply is cut short: %s", details);
    case CURLE_FILESIZE_EXCEEDED: return kish_note(fault, KISH_ERROR_LIMIT, "it is over the limit of 2 GiB");
    case CURLE_OUT_OF_MEMORY: return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    case CURLE_OPERATION_TIMEDOUT: return kish_note(fault, KISH_ERROR_IO, "the server timed out: %s", details);
    default: return kish_note(fault, KISH_ERROR_IO, "%s", details);
    }
}

static kish_result run(Download* download, const Fetch* fetch, long patience, const atomic_bool* cancelled,
                       Fault* fault) {
    if (!download->url || !download->transfer || !download->driver)
        return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "libcurl could not start");
    KISH_TRY(locate(download, fetch, fault));
    if (!configure(download, is_secure(fetch->path), patience))
        return kish_note(fault, KISH_ERROR_UNSUPPORTED, "a URL needs libcurl 7.85 or later");
    return judge(download, perform(download, cancelled), fault);
}

kish_result kish_download(kish_engine* engine, const Fetch* fetch, long patience, const atomic_bool* cancelled,
                          Content* content, Fault* fault) {
    Download download = {.engine = engine, .content = content};
    const Curl* curl = &download.curl;
    KISH_TRY(kish_load_curl(&download.curl, fault));
    download.transfer = curl->easy_init();
    download.driver = curl->multi_init();
    download.url = curl->url();
    kish_result result = run(&download, fetch, patience, cancelled, fault);
    curl->easy_cleanup(download.transfer);
    curl->multi_cleanup(download.driver);
    curl->url_cleanup(download.url);
    return result;
}
