// Loading from URLs, against servers of the test's own on 127.0.0.1.
#include "base/memory.h"
#include "platform/native/http.h"
#include "program.h"
#include "support.h"

#include <arpa/inet.h>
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

static struct {
    int socket;
    pthread_t thread, loader;
    char origin[32];
    char model[1024], local_file[512];
    atomic_int requests, connections;
} server;

static void reply(int client, const char* head, const void* body, size_t size, size_t promised) {
    dprintf(client, "HTTP/1.1 %s\r\nContent-Length: %zu\r\n\r\n", head, promised);
    send(client, body, size, MSG_NOSIGNAL);
}

static void answer(int client, const char* path) {
    char text[600];
    if (!strcmp(path, "/models/model.gltf")) {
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

static void* serve(void* unused) {
    for (int client; (client = accept(server.socket, NULL, NULL)) >= 0;) {
        server.connections++;
        pthread_t thread;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a thread takes one pointer
        if (!pthread_create(&thread, NULL, converse, (void*)(intptr_t)client)) pthread_detach(thread);
    }
    return unused;
}

static int start_server(void** state) {
    (void)state;
    setenv("no_proxy", "*", 1);
    server.loader = pthread_self();
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    server.socket = socket(AF_INET, SOCK_STREAM, 0);
    if (server.socket < 0 || bind(server.socket, (struct sockaddr*)&address, size) || listen(server.socket, 64) ||
        getsockname(server.socket, (struct sockaddr*)&address, &size))
        return -1;
    snprintf(server.origin, sizeof server.origin, "http://127.0.0.1:%u", ntohs(address.sin_port));
    return pthread_create(&server.thread, NULL, serve, NULL);
}

static int stop_server(void** state) {
    (void)state;
    shutdown(server.socket, SHUT_RDWR);
    pthread_join(server.thread, NULL);
    return close(server.socket);
}

// In a buffer that the next call reuses.
static const char* url(const char* path) {
    static char text[256];
    snprintf(text, sizeof text, "%s%s", server.origin, path);
    return text;
}

static kish_asset load_with_buffer(Rig* rig, const char* uri) {
    snprintf(server.model, sizeof server.model, MODEL, uri);
    return kish_load_gltf(rig->engine, url("/models/model.gltf"), NULL);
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

static void a_server_that_is_or_falls_silent_times_out(void** state) {
    Rig* rig = *state;
    Download downloads[] = {{&(Fetch){server.origin, "/silent"}, 1, &(Content){0}, note_ending},
                            {&(Fetch){server.origin, "/stalled"}, 1, &(Content){0}, note_ending}};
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
        RIG_TEST(a_cancel_does_not_wait_for_the_server),
        RIG_TEST(a_server_that_is_or_falls_silent_times_out),
        RIG_TEST(a_connection_serves_one_file_after_another),
        FOLDER_TEST(downloads_that_hang_hold_up_nothing_else),
        FOLDER_TEST(a_download_with_no_thread_outlives_a_broken_pipe),
        RIG_TEST(https_checks_the_certificate_and_never_leads_to_http),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
