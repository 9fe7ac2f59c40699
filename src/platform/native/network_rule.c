#include "platform/native/network_rule.h"

#include "base/error.h"
#include "platform/native/big_endian.h"

#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const struct {
    uint8_t first[4], bits;
} PRIVATE_BLOCKS[] = {
    {{0}, 8},                 // this machine
    {{127}, 8},               // loopback
    {{10}, 8},                // local networks
    {{172, 16}, 12},          // the same
    {{192, 168}, 16},         // the same
    {{100, 64}, 10},          // a provider's own
    {{169, 254}, 16},         // link-local, with most clouds' services for their machines
    {{168, 63, 129, 16}, 32}, // and Azure's
    {{192, 0, 0}, 24},        // protocols' own
    {{198, 18}, 15},          // test networks
    {{224}, 3},               // multicast and reserved
};

static bool is_public_ipv4(const uint8_t* bytes) {
    for (size_t i = 0; i < KISH_COUNT(PRIVATE_BLOCKS); i++) {
        uint32_t differing = kish_read_big_endian(bytes) ^ kish_read_big_endian(PRIVATE_BLOCKS[i].first);
        if (!(differing >> (32 - PRIVATE_BLOCKS[i].bits))) return false;
    }
    return true;
}

bool kish_is_public_address(const struct sockaddr* address) {
    static const uint8_t MAPPED[12] = {[10] = 0xFF, 0xFF}, NAT64[12] = {0, 0x64, 0xFF, 0x9B}, SIX_TO_FOUR[] = {0x20, 2};
    if (address->sa_family == AF_INET) return is_public_ipv4((const uint8_t*)&((struct sockaddr_in*)address)->sin_addr);
    if (address->sa_family != AF_INET6) return false;
    const uint8_t* bytes = ((const struct sockaddr_in6*)address)->sin6_addr.s6_addr;
    if (!memcmp(bytes, MAPPED, 12) || !memcmp(bytes, NAT64, 12)) return is_public_ipv4(bytes + 12);
    if (!memcmp(bytes, SIX_TO_FOUR, 2)) return is_public_ipv4(bytes + 2);
    return bytes[0] >> 5 == 1; // 2000::/3
}

// A URL's parts, as libcurl will use them. One that it cannot give is NULL.
typedef struct Place {
    char *scheme, *host, *port, *path;
} Place;

static bool open_place(const Curl* curl, const CURLU* url, Place* place) {
    return !curl->url_get(url, CURLUPART_SCHEME, &place->scheme, 0) &&
           !curl->url_get(url, CURLUPART_HOST, &place->host, 0) &&
           !curl->url_get(url, CURLUPART_PORT, &place->port, CURLU_DEFAULT_PORT) &&
           !curl->url_get(url, CURLUPART_PATH, &place->path, CURLU_URLDECODE);
}

static bool parse_place(const Curl* curl, const char* text, Place* place) {
    CURLU* url = curl->url();
    bool parsed = url && !curl->url_set(url, CURLUPART_URL, text, CURLU_ALLOW_SPACE) && open_place(curl, url, place);
    curl->url_cleanup(url);
    return parsed;
}

static void close_place(const Curl* curl, Place* place) {
    curl->free(place->scheme);
    curl->free(place->host);
    curl->free(place->port);
    curl->free(place->path);
}

// `base` is a folder's URL, or else that of a file in it.
static bool is_under(const Curl* curl, const Place* place, const char* base, bool is_folder) {
    Place folder = {0};
    bool under = base && parse_place(curl, base, &folder) && !strcmp(place->scheme, folder.scheme) &&
                 !strcasecmp(place->host, folder.host) && !strcmp(place->port, folder.port);
    if (under) {
        const char* slash = strrchr(folder.path, '/');
        size_t length = is_folder && slash[1] ? strlen(folder.path) : (size_t)(slash - folder.path);
        const char* rest = strncmp(place->path, folder.path, length) ? "" : place->path + length;
        // libcurl has resolved the plain steps upwards, but a server may take escaped ones too.
        under = *rest == '/' && !strstr(rest, "/..") && !strstr(rest, "\\..");
    }
    close_place(curl, &folder);
    return under;
}

static bool is_public_host(const NetworkRule* rule, const char* host, const char* port) {
    char bare[NI_MAXHOST];
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(host + (*host == '['), "]"), host + (*host == '['));
    struct addrinfo* found;
    int error = getaddrinfo(bare, port, &(struct addrinfo){.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV}, &found);
    if (error) return error == EAI_NONAME && !strcasestr(host, "localhost");
    bool is_public = rule->is_public(found->ai_addr);
    freeaddrinfo(found);
    return is_public;
}

static bool is_proxied(const NetworkRule* rule) {
    long proxied = 0;
    rule->curl->easy_getinfo(rule->handle, CURLINFO_USED_PROXY, &proxied);
    return proxied;
}

// Only the proxy learns a name's address, so this goes by what the URL itself tells.
static bool is_public_beyond_proxy(const NetworkRule* rule) {
    const char* url = NULL;
    rule->curl->easy_getinfo(rule->handle, CURLINFO_EFFECTIVE_URL, &url);
    Place place = {0};
    bool is_public = url && parse_place(rule->curl, url, &place) && is_public_host(rule, place.host, place.port);
    close_place(rule->curl, &place);
    return is_public;
}

// It sees each address once the name is resolved, so no spelling and no second answer from DNS gets by.
static curl_socket_t open_socket(void* user, curlsocktype purpose, struct curl_sockaddr* peer) {
    (void)purpose;
    NetworkRule* rule = user;
    if (rule->trusted || (is_proxied(rule) ? is_public_beyond_proxy(rule) : rule->is_public(&peer->addr)))
        return socket(peer->family, peer->socktype | SOCK_CLOEXEC, peer->protocol);
    rule->barred = true;
    return CURL_SOCKET_BAD;
}

// A connection that is used again opens no socket.
static int admit_request(void* user, char* address, char* own_address, int port, int own_port) {
    (void)own_address, (void)own_port;
    NetworkRule* rule = user;
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    bool is_public = is_proxied(rule) ? is_public_beyond_proxy(rule) : is_public_host(rule, address, service);
    rule->barred = !is_public && !rule->trusted;
    if (is_public) rule->trusted = false;
    return rule->barred ? CURL_PREREQFUNC_ABORT : CURL_PREREQFUNC_OK;
}

bool kish_impose_network_rule(NetworkRule* rule, const Fetch* fetch, const CURLU* url) {
    const Curl* curl = rule->curl;
    Place place = {0};
    rule->trusted = !fetch->uri || (open_place(curl, url, &place) && (is_under(curl, &place, fetch->path, false) ||
                                                                      is_under(curl, &place, fetch->root, true)));
    close_place(curl, &place);
    // One that cannot tell of a proxy would have the proxy's address judged, and not the server's.
    return !curl->easy_getinfo(rule->handle, CURLINFO_USED_PROXY, &(long){0}) &&
           !curl->easy_setopt(rule->handle, CURLOPT_OPENSOCKETFUNCTION, open_socket) &&
           !curl->easy_setopt(rule->handle, CURLOPT_OPENSOCKETDATA, rule) &&
           !curl->easy_setopt(rule->handle, CURLOPT_PREREQFUNCTION, admit_request) &&
           !curl->easy_setopt(rule->handle, CURLOPT_PREREQDATA, rule);
}

kish_result kish_judge_by_network_rule(const NetworkRule* rule, CURLcode code, Fault* fault) {
    if (!rule->barred || !code) return KISH_OK;
    long redirects = 0;
    rule->curl->easy_getinfo(rule->handle, CURLINFO_REDIRECT_COUNT, &redirects);
    return kish_note(fault, KISH_ERROR_ACCESS_DENIED, "%s",
                     redirects ? "a public server may not redirect to a private address"
                               : "it is at a private address, outside the file's own folder; widen that with --root "
                                 "URL, or `root` in the load options");
}
