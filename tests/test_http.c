// Loading from URLs, against servers of the test's own on 127.0.0.1.
#include "base/memory.h"
#include "kish_command.h"
#include "platform/native/http.h"
#include "platform/native/transfer.h"
#include "support.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const float TRIANGLE[] = {1, -1, 0, 0, 1, 0, -1, -1, 0};
#define MODEL                                                                                                          \
    "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0}],"                          \
    "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]}],"                                \
    "\"materials\":[{\"emissiveFactor\":[1,0,0],\"doubleSided\":true}],"                                               \
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"                         \
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],\"buffers\":[{\"uri\":\"%s\",\"byteLength\":36}]}"

typedef struct Server {
    int socket;
    uint16_t port; // in the network's byte order
    pthread_t thread, loader;
    char origin[32];
    char model[1024], local_file[512];
    atomic_int requests, connections;
} Server;

// Both give the same answers. Only the first counts requests, and it counts those of both.
static Server server, other;

static void reply(int client, const char* head, const void* body, size_t size, size_t promised) {
    dprintf(client, "HTTP/1.1 %s\r\nContent-Length: %zu\r\n\r\n", head, promised);
    send(client, body, size, MSG_NOSIGNAL);
}

static void answer(int client, const char* path) {
    char text[600];
    if (*path != '/') path = strchr(path + strlen("http://"), '/'); // as a proxy is asked
    if (!strncmp(path, "/to?", 4)) {
        snprintf(text, sizeof text, "302 Found\r\nLocation: %.500s", path + 4);
        reply(client, text, "", 0, 0);
    } else if (!strcmp(path, "/endless-redirect")) {
        dprintf(client, "HTTP/1.1 302 Found\r\nLocation: /moved\r\nTransfer-Encoding: chunked\r\n\r\n");
        int size = snprintf(text, sizeof text, "200\r\n%0512d\r\n", 0);
        while (send(client, text, (size_t)size, MSG_NOSIGNAL) > 0) {
        }
    } else if (!strcmp(path, "/deflated-and-more")) {
        reply(client, "200 OK\r\nContent-Encoding: deflate", "\x78\x9C\x03\0\0\0\0\x01more bytes", 18, 18);
    } else if (!strcmp(path, "/models/model.gltf")) {
        reply(client, "200 OK", server.model, strlen(server.model), strlen(server.model));
    } else if (!strcmp(path, "/models/data.bin") || !strcasecmp(path, "/other/my%20%C3%A9.bin")) {
        reply(client, "200 OK", TRIANGLE, sizeof TRIANGLE, sizeof TRIANGLE);
    } else if (!strcmp(path, "/moved") || !strcmp(path, "/loop")) {
        snprintf(text, sizeof text, "302 Found\r\nLocation: %s", path[1] == 'm' ? "/models/data.bin" : path);
        reply(client, text, "", 0, 0);
    } else if (!strcmp(path, "/to-file")) {
        snprintf(text, sizeof text, "302 Found\r\nLocation: %s", server.local_file);
        reply(client, text, "", 0, 0);
    } else if (!strcmp(path, "/cut") || !strcmp(path, "/huge")) {
        reply(client, "200 OK", TRIANGLE, sizeof TRIANGLE, path[1] == 'c' ? 1000 : (size_t)5 << 30);
    } else if (!strcmp(path, "/slow")) {
        reply(client, "200 OK", "", 0, sizeof TRIANGLE);
        for (int i = 0; i < 9; i++, usleep(20000)) send(client, &TRIANGLE[i], sizeof *TRIANGLE, MSG_NOSIGNAL);
    } else if (!strcmp(path, "/signal")) { // as a TLS library's write to a closed connection would raise it
        pthread_kill(server.loader, SIGPIPE);
        reply(client, "200 OK", TRIANGLE, sizeof TRIANGLE, sizeof TRIANGLE);
    } else if (!strcmp(path, "/cut-chunks")) {
        dprintf(client, "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n24\r\n%036d\r\n", 0);
    } else if (!strcmp(path, "/cut-unmeasured")) {
        dprintf(client, "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n%020d", 0);
    } else if (!strcmp(path, "/cut-head")) {
        dprintf(client, "HTTP/1.1 200 OK\r\nContent-Le");
    } else if (!strcmp(path, "/silent") || !strcmp(path, "/stalled")) {
        if (path[2] == 't') reply(client, "200 OK", TRIANGLE, 4, sizeof TRIANGLE);
        while (read(client, text, sizeof text) > 0) {
        }
    } else {
        reply(client, strcmp(path, "/secret") ? "404 Not Found" : "403 Forbidden", "no", 2, 2);
    }
}

static void* converse(void* socket) {
    int client = (int)(intptr_t)socket;
    for (bool open = true; open;) {
        char request[2048] = "", path[1024];
        if (read(client, request, sizeof request - 1) <= 0 || sscanf(request, "GET %1023s", path) != 1) break;
        server.requests++;
        answer(client, path);
        open = strncmp(path, "/cut", strlen("/cut")) != 0;
    }
    close(client);
    return NULL;
}

static void* serve(void* context) {
    Server* self = context;
    for (int client; (client = accept(self->socket, NULL, NULL)) >= 0;) {
        self->connections++;
        pthread_t thread;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a thread takes one pointer
        if (!pthread_create(&thread, NULL, converse, (void*)(intptr_t)client)) pthread_detach(thread);
    }
    return NULL;
}

static int start_server(Server* self) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    self->socket = socket(AF_INET, SOCK_STREAM, 0);
    if (self->socket < 0 || bind(self->socket, (struct sockaddr*)&address, size) || listen(self->socket, 64) ||
        getsockname(self->socket, (struct sockaddr*)&address, &size))
        return -1;
    self->port = address.sin_port;
    snprintf(self->origin, sizeof self->origin, "http://127.0.0.1:%u", ntohs(self->port));
    return pthread_create(&self->thread, NULL, serve, self);
}

static int stop_server(Server* self) {
    shutdown(self->socket, SHUT_RDWR);
    pthread_join(self->thread, NULL);
    return close(self->socket);
}

static int start_servers(void** state) {
    (void)state;
    setenv("no_proxy", "*", 1);
    server.loader = pthread_self();
    return start_server(&server) || start_server(&other);
}

static int stop_servers(void** state) {
    (void)state;
    return stop_server(&server) || stop_server(&other);
}

// In a buffer that the next call reuses.
static const char* url(const char* path) {
    static char text[256];
    snprintf(text, sizeof text, "%s%s", server.origin, path);
    return text;
}

static kish_asset load_with_root(Rig* rig, const char* uri, const char* root) {
    snprintf(server.model, sizeof server.model, MODEL, uri);
    return kish_load_gltf(rig->engine, url("/models/model.gltf"), &(kish_load_options){.root = root});
}

static kish_asset load_with_buffer(Rig* rig, const char* uri) {
    return load_with_root(rig, uri, server.origin);
}

static void assert_refused(Rig* rig, const char* uri, kish_result code, const char* words) {
    assert_int_equal(load_with_buffer(rig, uri).id, 0);
    assert_error(rig, code, words);
}

static void a_model_and_what_it_refers_to_load_from_a_url(void** state) {
    Rig* rig = *state;
    const char* uris[] = {url("/models/data.bin"),
                          "data.bin",
                          "../other/my é.bin",
                          "/slow",
                          "..\\\\other\\\\my%20%C3%A9.bin",
                          "/moved",
                          "data:;base64,AACAPwAAgL8AAAAAAAAAAAAAgD8AAAAAAACAvwAAgL8AAAAA"};
    for (size_t i = 0; i < sizeof uris / sizeof *uris; i++) {
        kish_asset asset = load_with_buffer(rig, uris[i]);
        assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
        assert_pixel(rig, 32, 32, 255, 0, 0);
        assert_ok(rig, kish_destroy_asset(rig->engine, asset));
    }
}

static void bad_replies_are_named(void** state) {
    assert_refused(*state, "absent.bin", KISH_ERROR_NOT_FOUND, "absent.bin: HTTP 404");
    assert_refused(*state, "/secret", KISH_ERROR_ACCESS_DENIED, "HTTP 403");
    assert_refused(*state, "/cut", KISH_ERROR_TRUNCATED, "the reply is cut short");
    assert_refused(*state, "/cut-chunks", KISH_ERROR_TRUNCATED, "the reply is cut short");
    assert_refused(*state, "/cut-unmeasured", KISH_ERROR_TRUNCATED, "");
    assert_refused(*state, "/cut-head", KISH_ERROR_TRUNCATED, "");
    assert_refused(*state, "/huge", KISH_ERROR_LIMIT, "the limit file-bytes=");
    assert_refused(*state, "/loop", KISH_ERROR_IO, "redirects");
    assert_refused(*state, "/deflated-and-more", KISH_ERROR_IO, "Content-Encoding");
    assert_ok(*state, kish_set_limit(((Rig*)*state)->engine, KISH_LIMIT_FILE_BYTES, 100000));
    assert_refused(*state, "/endless-redirect", KISH_ERROR_LIMIT, "the limit file-bytes=");
}

static void a_model_reaches_private_addresses_only_under_its_folder_or_the_root(void** state) {
    Rig* rig = *state;
    char elsewhere[64], root[64];
    snprintf(elsewhere, sizeof elsewhere, "%s/models/data.bin", other.origin);
    int connections = other.connections;
    const char* outside[] = {elsewhere,      "../moved",   "/models2/data.bin",
                             "%2e%2e/moved", "..%2fmoved", "a%5c..%5c..%5cb"};
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++) {
        int requests = server.requests;
        assert_int_equal(load_with_root(rig, outside[i], i % 2 ? "." : NULL).id, 0);
        assert_error(rig, KISH_ERROR_ACCESS_DENIED, "private address, outside the file's own folder");
        assert_int_equal(server.requests - requests, 1);
    }
    snprintf(root, sizeof root, "%s/mod", other.origin);
    assert_int_equal(load_with_root(rig, elsewhere, root).id, 0);
    assert_error(rig, KISH_ERROR_ACCESS_DENIED, "--root");
    assert_int_equal(other.connections, connections);

    snprintf(root, sizeof root, "%s/models", other.origin);
    assert_int_not_equal(load_with_root(rig, elsewhere, root).id, 0);
    assert_int_not_equal(load_with_root(rig, "data.bin", root).id, 0);
    assert_int_not_equal(load_with_root(rig, "../models/data.bin", NULL).id, 0);
}

static void the_command_keeps_to_the_same_rule(void** state) {
    (void)state;
    snprintf(server.model, sizeof server.model, MODEL, "../moved");
    Outcome refused = run_program(WORDS(KISH, "info", url("/models/model.gltf")));
    assert_int_equal(refused.status, 1);
    assert_non_null(strstr(refused.err, "--root URL"));
    assert_int_equal(run_program(WORDS(KISH, "info", url("/models/model.gltf"), "--root", server.origin)).status, 0);
}

static void addresses_are_told_apart(void** state) {
    (void)state;
    // They are only parsed.
    static const char* const ADDRESSES[2][16] = {
        {"0.0.0.0", "10.9.8.7", "100.127.0.1", "127.0.0.2", "169.254.0.1", "172.31.0.1", "192.168.0.1",
         "255.255.255.255", "::", "::1", "::ffff:127.0.0.1", "64:ff9b::10.0.0.1", "2002:a00:1::", "fd00::1", "fe80::1"},
        {"192.0.2.1", "100.128.0.0", "172.32.0.0", "::ffff:192.0.2.1", "64:ff9b::192.0.2.1", "2001:db8::1"}};
    for (int is_public = 0; is_public < 2; is_public++) {
        for (const char* const* text = ADDRESSES[is_public]; *text; text++) {
            struct addrinfo* found;
            assert_int_equal(getaddrinfo(*text, NULL, &(struct addrinfo){.ai_flags = AI_NUMERICHOST}, &found), 0);
            assert_int_equal(kish_is_public_address(found->ai_addr), is_public);
            freeaddrinfo(found);
        }
    }
}

static void a_model_from_a_url_reads_no_local_file(void** state) {
    char folder[400];
    write_file("local.bin", TRIANGLE, sizeof TRIANGLE);
    snprintf(server.local_file, sizeof server.local_file, "file://%s/local.bin", getcwd(folder, sizeof folder));
    assert_refused(*state, server.local_file, KISH_ERROR_ACCESS_DENIED, "may lead only to HTTPS");
    assert_refused(*state, "/to-file", KISH_ERROR_ACCESS_DENIED, "may lead only to HTTPS");
    assert_refused(*state, server.local_file + strlen("file://"), KISH_ERROR_NOT_FOUND, "HTTP 404");
    assert_refused(*state, "local.bin", KISH_ERROR_NOT_FOUND, "HTTP 404");
}

static void a_local_model_reads_no_url(void** state) {
    Rig* rig = *state;
    int requests = server.requests;
    snprintf(server.model, sizeof server.model, MODEL, url("/models/data.bin"));
    write_text("model.gltf", server.model);
    assert_int_equal(kish_load_gltf(rig->engine, "model.gltf", NULL).id, 0);
    assert_error(rig, KISH_ERROR_ACCESS_DENIED, "may not refer to a URL");
    assert_int_equal(server.requests, requests);
}

static void a_cancel_does_not_wait_for_the_server(void** state) {
    Rig* rig = *state;
    int requests = server.requests;
    double start = kish_get_time();
    kish_asset asset = kish_start_loading_gltf(rig->engine, url("/silent"), NULL);
    while (server.requests == requests) assert_int_equal(kish_poll_loads(rig->engine), 1);
    assert_ok(rig, kish_destroy_asset(rig->engine, asset));
    assert_int_equal(kish_poll_loads(rig->engine), 0);
    assert_int_not_equal(load_with_buffer(rig, "data.bin").id, 0);
    assert_true(kish_get_time() - start < HTTP_PATIENCE_SECONDS / 2.0);
}

static atomic_int endings;

static void note_ending(Download* download) {
    (void)download;
    endings++;
}

static bool is_the_other_server(const struct sockaddr* address) {
    return ((const struct sockaddr_in*)address)->sin_port == other.port;
}

// With the other server standing in for a public one. `to` is where `from` redirects, or NULL.
static void assert_download(Rig* rig, const Server* named, const Server* from, const Server* to, const char* refusal) {
    char path[128];
    snprintf(path, sizeof path, "%s%s%s/models/data.bin", from->origin, to ? "/to?" : "", to ? to->origin : "");
    Download download = {&(Fetch){named ? named->origin : path, named ? path : NULL}, 5, is_the_other_server,
                         &(Content){0}, note_ending};
    endings = 0;
    kish_start_download(rig->engine, &download);
    while (!endings) usleep(1000);
    assert_int_equal(download.result, refusal ? KISH_ERROR_ACCESS_DENIED : KISH_OK);
    assert_int_equal(download.content->size, refusal ? 0 : sizeof TRIANGLE);
    if (refusal) assert_non_null(strstr(download.fault.reason, refusal));
    kish_free(rig->engine, (void*)download.content->bytes);
}

static void public_addresses_are_open_and_never_lead_to_private_ones(void** state) {
    for (int proxied = 0; proxied < 2; proxied++) {
        if (proxied) setenv("http_proxy", server.origin, 1);
        if (proxied) setenv("no_proxy", "", 1), setenv("NO_PROXY", "", 1);
        int connections = other.connections;
        assert_download(*state, NULL, &other, &server, "may not redirect"); // with no connection to it yet
        assert_download(*state, NULL, &server, &other, NULL);
        assert_download(*state, NULL, &server, &server, NULL);
        assert_download(*state, NULL, &other, &other, NULL);
        assert_download(*state, NULL, &other, &server, "may not redirect");
        assert_download(*state, &server, &other, NULL, NULL);
        assert_download(*state, &server, &other, &server, "may not redirect");
        assert_download(*state, &other, &server, NULL, "private address");
        assert_int_equal(other.connections == connections, proxied);
    }
    setenv("no_proxy", "*", 1);
}

static CURLcode know_no_info(CURL* handle, CURLINFO info, ...) {
    (void)handle, (void)info;
    return CURLE_UNKNOWN_OPTION;
}

static void a_libcurl_that_cannot_tell_of_a_proxy_is_refused(void** state) {
    Curl curl;
    Fault fault = {0};
    assert_int_equal(kish_load_curl(&curl, &fault), KISH_OK);
    curl.easy_getinfo = know_no_info;
    Transfer transfer = {((Rig*)*state)->engine, &curl};
    assert_int_equal(kish_open_transfer(&transfer, &(Fetch){server.origin}, 1, kish_is_public_address, &fault),
                     KISH_ERROR_UNSUPPORTED);
    assert_non_null(strstr(fault.reason, "libcurl 8.7"));
    kish_close_transfer(&transfer);
}

static kish_result read_by_url(void* user, const char* path, const void** bytes, size_t* size) {
    (void)user;
    bool is_model = !strcmp(path, url("/models/model.gltf"));
    *bytes = is_model ? (const void*)server.model : TRIANGLE;
    *size = is_model ? strlen(server.model) : sizeof TRIANGLE;
    return is_model || !strcmp(path, url("/models/data.bin")) ? KISH_OK : KISH_ERROR_NOT_FOUND;
}

static void a_file_hook_is_given_whole_urls(void** state) {
    (void)state;
    kish_engine_def def = kish_default_engine_def();
    def.files.read = read_by_url;
    Rig rig;
    open_rig(&rig, &def);
    assert_int_not_equal(load_with_root(&rig, "./data.bin", NULL).id, 0);
    assert_int_equal(load_with_root(&rig, "../../elsewhere/data.bin", NULL).id, 0);
    assert_error(&rig, KISH_ERROR_ACCESS_DENIED, "outside the folder http://127.0.0.1");
    close_rig(&rig);
}

static void a_server_that_is_or_falls_silent_times_out(void** state) {
    Rig* rig = *state;
    Download downloads[] = {
        {&(Fetch){server.origin, "/silent"}, 1, kish_is_public_address, &(Content){0}, note_ending},
        {&(Fetch){server.origin, "/stalled"}, 1, kish_is_public_address, &(Content){0}, note_ending}};
    endings = 0;
    for (int i = 0; i < 2; i++) kish_start_download(rig->engine, &downloads[i]);
    while (endings < 2) usleep(1000);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(downloads[i].result, KISH_ERROR_IO);
        assert_non_null(strstr(downloads[i].fault.reason, "timed out"));
        kish_free(rig->engine, (void*)downloads[i].content->bytes);
    }
}

static void a_connection_serves_one_file_after_another(void** state) {
    int connections = server.connections, requests = server.requests;
    for (int i = 0; i < 3; i++) assert_int_not_equal(load_with_buffer(*state, "data.bin").id, 0);
    assert_int_equal(server.requests - requests, 6);
    assert_int_equal(server.connections - connections, 1);
}

static void downloads_that_hang_hold_up_nothing_else(void** state) {
    (void)state;
    for (int workers = 0; workers < 2; workers++) {
        kish_engine_def def = kish_default_engine_def();
        def.worker_count = workers;
        Rig rig;
        open_rig(&rig, &def);
        double start = kish_get_time();
        for (int i = 0; i < 5 * workers; i++) kish_start_loading_gltf(rig.engine, url("/silent"), NULL);
        assert_int_not_equal(load_with_buffer(&rig, "data.bin").id, 0);
        for (int i = 0; i < 30 * workers; i++) kish_start_loading_gltf(rig.engine, url("/silent"), NULL); // some wait
        close_rig(&rig);
        assert_true(kish_get_time() - start < HTTP_PATIENCE_SECONDS / 2.0);
    }
}

static void a_download_with_no_thread_outlives_a_broken_pipe(void** state) {
    (void)state;
    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 0;
    Rig rig;
    open_rig(&rig, &def);
    void (*handler)(int) = signal(SIGPIPE, SIG_DFL);
    assert_int_not_equal(load_with_buffer(&rig, "/signal").id, 0);
    signal(SIGPIPE, handler);
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    assert_false(sigismember(&blocked, SIGPIPE));
    close_rig(&rig);
}

// OpenSSL's own server gives the files of the test's folder, under a certificate for 127.0.0.1 that is made here.
static void https_checks_the_certificate_and_never_leads_to_http(void** state) {
    Rig* rig = *state;
    Outcome made =
        run_program(WORDS("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-keyout", "key.pem", "-out",
                          "authority.pem", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"));
    assert_int_equal(made.status, 0);
    pid_t process = start_program("tls", WORDS("openssl", "s_server", "-WWW", "-accept", "127.0.0.1:0", "-key",
                                               "key.pem", "-cert", "authority.pem"));
    char address[128] = "";
    for (int tries = 0; !*address && tries < 2000; tries++, usleep(5000)) {
        char* said = read_file("tls.out", NULL);
        const char* place = strstr(said, "127.0.0.1:");
        if (place) snprintf(address, sizeof address, "https://%.*s/model.gltf", (int)strcspn(place, "\n"), place);
        free(said);
    }
    write_file("data.bin", TRIANGLE, sizeof TRIANGLE);
    snprintf(server.model, sizeof server.model, MODEL, "data.bin");
    write_text("model.gltf", server.model);
    assert_int_equal(kish_load_gltf(rig->engine, address, NULL).id, 0);
    assert_error(rig, KISH_ERROR_IO, "certificate");

    setenv("SSL_CERT_FILE", "authority.pem", 1);
    kish_asset asset = kish_load_gltf(rig->engine, address, NULL);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
    assert_pixel(rig, 32, 32, 255, 0, 0);

    int requests = server.requests;
    snprintf(server.model, sizeof server.model, MODEL, url("/models/data.bin"));
    write_text("model.gltf", server.model);
    assert_int_equal(kish_load_gltf(rig->engine, address, NULL).id, 0);
    assert_error(rig, KISH_ERROR_ACCESS_DENIED, "may lead only to HTTPS");
    assert_int_equal(server.requests, requests);
    unsetenv("SSL_CERT_FILE");
    kill(process, SIGTERM);
    finish_program("tls", process);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_model_and_what_it_refers_to_load_from_a_url),
        RIG_TEST(bad_replies_are_named),
        RIG_TEST(a_model_from_a_url_reads_no_local_file),
        RIG_TEST(a_local_model_reads_no_url),
        RIG_TEST(a_model_reaches_private_addresses_only_under_its_folder_or_the_root),
        FOLDER_TEST(the_command_keeps_to_the_same_rule),
        cmocka_unit_test(addresses_are_told_apart),
        RIG_TEST(public_addresses_are_open_and_never_lead_to_private_ones),
        RIG_TEST(a_libcurl_that_cannot_tell_of_a_proxy_is_refused),
        FOLDER_TEST(a_file_hook_is_given_whole_urls),
        RIG_TEST(a_cancel_does_not_wait_for_the_server),
        RIG_TEST(a_server_that_is_or_falls_silent_times_out),
        RIG_TEST(a_connection_serves_one_file_after_another),
        FOLDER_TEST(downloads_that_hang_hold_up_nothing_else),
        FOLDER_TEST(a_download_with_no_thread_outlives_a_broken_pipe),
        RIG_TEST(https_checks_the_certificate_and_never_leads_to_http),
    };
    return cmocka_run_group_tests(tests, start_servers, stop_servers);
}
