#include "platform/native/transfer.h"

#include "base/core.h"
#include "base/error.h"
#include "base/limit.h"
#include "base/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_REDIRECTS = 10, SLOWEST_BYTES_PER_SECOND = 100 };

static bool is_secure(const char* url) {
    return strncasecmp(url, "https://", strlen("https://")) == 0;
}

// Memory grows with what arrives, not with what the server promises.
static size_t append(char* bytes, size_t one, size_t size, void* user) {
    (void)one;
    Transfer* transfer = user;
    Content* content = transfer->content;
    size_t needed = content->size + size, most = kish_limit_of(transfer->engine, KISH_LIMIT_FILE_BYTES);
    if (needed > most) {
        transfer->refusal = CURLE_FILESIZE_EXCEEDED;
    } else if (kish_spend_bytes(transfer->engine, transfer->decoded_bytes, size, &(Fault){0})) {
        transfer->refusal = CURLE_WRITE_ERROR;
    } else if (needed > transfer->capacity) {
        transfer->capacity = KISH_MIN(needed * 2, most);
        void* grown = kish_reallocate(transfer->engine, (void*)content->bytes, transfer->capacity);
        if (grown) content->bytes = grown;
        if (!grown) transfer->refusal = CURLE_OUT_OF_MEMORY;
    }
    if (transfer->refusal) return CURL_WRITEFUNC_ERROR;
    if (size) memcpy((char*)content->bytes + content->size, bytes, size);
    content->size = needed;
    return size;
}

// libcurl reads a redirect's body too, which reaches neither `append` nor its own limit.
static int check_size(void* user, curl_off_t promised, curl_off_t received, curl_off_t to_send, curl_off_t sent) {
    (void)promised, (void)to_send, (void)sent;
    Transfer* transfer = user;
    if ((uint64_t)received <= kish_limit_of(transfer->engine, KISH_LIMIT_FILE_BYTES)) return 0;
    transfer->refusal = CURLE_FILESIZE_EXCEEDED;
    return 1;
}

// Names are taken as a browser takes them: with spaces, any alphabet and backslashes.
static kish_result locate(Transfer* transfer, const Fetch* fetch, Fault* fault) {
    const unsigned flags = CURLU_ALLOW_SPACE | CURLU_URLENCODE | CURLU_NON_SUPPORT_SCHEME;
    const Curl* curl = transfer->curl;
    CURLUcode code = curl->url_set(transfer->url, CURLUPART_URL, fetch->path, flags);
    if (!code && fetch->uri) {
        char reference[PATH_MAX];
        if (snprintf(reference, sizeof reference, "%s", fetch->uri) >= PATH_MAX)
            return kish_note(fault, KISH_ERROR_LIMIT, "the URL is too long");
        for (char* slash = strchr(reference, '\\'); slash; slash = strchr(slash, '\\')) *slash = '/';
        code = curl->url_set(transfer->url, CURLUPART_URL, reference, flags);
    }
    return code ? kish_note(fault, KISH_ERROR_MALFORMED, "bad URL: %s", curl->url_strerror(code)) : KISH_OK;
}

// False if libcurl does not take the limits on protocols.
static bool configure(Transfer* transfer, bool secure, long patience) {
    CURLcode (*set)(CURL*, CURLoption, ...) = transfer->curl->easy_setopt;
    CURL* handle = transfer->handle;
    set(handle, CURLOPT_CURLU, transfer->url);
    set(handle, CURLOPT_WRITEFUNCTION, append);
    set(handle, CURLOPT_WRITEDATA, transfer);
    set(handle, CURLOPT_XFERINFOFUNCTION, check_size);
    set(handle, CURLOPT_XFERINFODATA, transfer);
    set(handle, CURLOPT_NOPROGRESS, 0L);
    set(handle, CURLOPT_ERRORBUFFER, transfer->details);
    set(handle, CURLOPT_USERAGENT, "Kish");
    set(handle, CURLOPT_ACCEPT_ENCODING, "");
    set(handle, CURLOPT_FAILONERROR, 1L);
    set(handle, CURLOPT_FOLLOWLOCATION, 1L);
    set(handle, CURLOPT_MAXREDIRS, (long)MAX_REDIRECTS);
    set(handle, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)kish_limit_of(transfer->engine, KISH_LIMIT_FILE_BYTES));
    set(handle, CURLOPT_CONNECTTIMEOUT, patience);
    set(handle, CURLOPT_LOW_SPEED_TIME, patience);
    set(handle, CURLOPT_LOW_SPEED_LIMIT, (long)SLOWEST_BYTES_PER_SECOND);
    set(handle, CURLOPT_NOSIGNAL, 1L);
    // Without this, a cancel before libcurl 8.20 waits for a name to resolve. The resolver's thread ends by itself.
    set(handle, CURLOPT_QUICK_EXIT, 1L);
    const char* authorities = getenv("SSL_CERT_FILE"); // NOLINT(concurrency-mt-unsafe): as libcurl reads the proxy's
    if (authorities && *authorities) set(handle, CURLOPT_CAINFO, authorities);
    const char* protocols = secure ? "https" : "http,https";
    return !set(handle, CURLOPT_PROTOCOLS_STR, protocols) && !set(handle, CURLOPT_REDIR_PROTOCOLS_STR, protocols);
}

kish_result kish_judge_transfer(const Transfer* transfer, CURLcode code, Fault* fault) {
    KISH_TRY(kish_judge_by_network_rule(&transfer->rule, code, fault));
    if (transfer->refusal == CURLE_WRITE_ERROR)
        return kish_note_limit(transfer->engine, KISH_LIMIT_DECODED_BYTES, fault);
    if (transfer->refusal) code = transfer->refusal;
    const char* details = *transfer->details ? transfer->details : transfer->curl->easy_strerror(code);
    long status = 0;
    transfer->curl->easy_getinfo(transfer->handle, CURLINFO_RESPONSE_CODE, &status);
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
    case CURLE_FILESIZE_EXCEEDED: return kish_note_limit(transfer->engine, KISH_LIMIT_FILE_BYTES, fault);
    case CURLE_WRITE_ERROR: // from its decoders
    case CURLE_BAD_CONTENT_ENCODING:
        return kish_note(fault, KISH_ERROR_IO, "the reply's Content-Encoding cannot be undone: %s", details);
    case CURLE_OUT_OF_MEMORY: return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    case CURLE_OPERATION_TIMEDOUT: return kish_note(fault, KISH_ERROR_IO, "the server timed out: %s", details);
    default: return kish_note(fault, KISH_ERROR_IO, "%s", details);
    }
}

kish_result kish_open_transfer(Transfer* transfer, const Fetch* fetch, long patience, AddressTest is_public,
                               Fault* fault) {
    transfer->decoded_bytes = fetch->decoded_bytes;
    transfer->handle = transfer->curl->easy_init();
    transfer->url = transfer->curl->url();
    if (!transfer->url || !transfer->handle)
        return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "libcurl could not start");
    KISH_TRY(locate(transfer, fetch, fault));
    transfer->rule = (NetworkRule){transfer->curl, transfer->handle, is_public};
    if (configure(transfer, is_secure(fetch->path), patience) &&
        kish_impose_network_rule(&transfer->rule, fetch, transfer->url))
        return KISH_OK;
    return kish_note(fault, KISH_ERROR_UNSUPPORTED, "a URL needs libcurl 8.7 or later");
}

void kish_close_transfer(Transfer* transfer) {
    transfer->curl->easy_cleanup(transfer->handle);
    transfer->curl->url_cleanup(transfer->url);
    transfer->handle = NULL;
}
