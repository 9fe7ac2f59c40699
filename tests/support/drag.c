// The sending side of X11's drag and drop protocol, XDND, which xdotool lacks.
#include "drag.h"

#include "desktop.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xcb/xcb.h>

typedef struct Drag {
    xcb_connection_t* x;
    xcb_window_t source, target;
    char uris[4096];
} Drag;

static xcb_atom_t atom(const Drag* drag, const char* name) {
    xcb_intern_atom_cookie_t asked = xcb_intern_atom(drag->x, false, (uint16_t)strlen(name), name);
    xcb_intern_atom_reply_t* reply = xcb_intern_atom_reply(drag->x, asked, NULL);
    xcb_atom_t found = reply->atom;
    free(reply);
    return found;
}

static void tell_target(const Drag* drag, const char* message, uint32_t a, uint32_t b, uint32_t last) {
    xcb_client_message_event_t event = {XCB_CLIENT_MESSAGE, 32, .window = drag->target, .type = atom(drag, message),
                                        .data.data32 = {drag->source, a, b, 0, last}};
    xcb_send_event(drag->x, false, drag->target, 0, (const char*)&event);
    xcb_flush(drag->x);
}

static void hand_over(const Drag* drag, const xcb_selection_request_event_t* request) {
    xcb_change_property(drag->x, XCB_PROP_MODE_REPLACE, request->requestor, request->property, request->target, 8,
                        (uint32_t)strlen(drag->uris), drag->uris);
    union {
        xcb_selection_notify_event_t notice;
        char bytes[32];
    } event = {{XCB_SELECTION_NOTIFY, .time = request->time, request->requestor, request->selection, request->target,
                request->property}};
    xcb_send_event(drag->x, false, request->requestor, 0, event.bytes);
    xcb_flush(drag->x);
}

static bool has_heard(const Drag* drag, const char* message) {
    xcb_generic_event_t* event = xcb_poll_for_event(drag->x);
    int type = event ? event->response_type & 0x7F : 0;
    if (type == XCB_SELECTION_REQUEST) hand_over(drag, (xcb_selection_request_event_t*)event);
    bool heard = type == XCB_CLIENT_MESSAGE && ((xcb_client_message_event_t*)event)->type == atom(drag, message);
    free(event);
    return heard;
}

static void print_uri(FILE* out, const char* path) {
    char whole[PATH_MAX];
    assert_non_null(realpath(path, whole));
    fputs("file://", out);
    for (const unsigned char* at = (const unsigned char*)whole; *at; at++) {
        fprintf(out, isalnum(*at) || strchr("/.-_", *at) ? "%c" : "%%%02X", *at);
    }
    fputs("\r\n", out);
}

void drop_files(const char* const* paths) {
    enum { XDND_VERSION = 5 };
    Drag drag = {xcb_connect(NULL, NULL)};
    assert_false(xcb_connection_has_error(drag.x));
    FILE* uris = fmemopen(drag.uris, sizeof drag.uris, "w");
    for (; *paths; paths++) print_uri(uris, *paths);
    fclose(uris);

    drag.target = (xcb_window_t)strtoul(run_program(WORDS("xdotool", "getactivewindow")).out, NULL, 10);
    drag.source = xcb_generate_id(drag.x);
    xcb_create_window(drag.x, 0, drag.source, xcb_setup_roots_iterator(xcb_get_setup(drag.x)).data->root, 0, 0, 1, 1, 0,
                      XCB_WINDOW_CLASS_INPUT_ONLY, 0, 0, NULL);
    xcb_set_selection_owner(drag.x, drag.source, atom(&drag, "XdndSelection"), XCB_CURRENT_TIME);
    tell_target(&drag, "XdndEnter", XDND_VERSION << 24, atom(&drag, "text/uri-list"), 0);
    tell_target(&drag, "XdndPosition", 0, DESKTOP_WIDTH / 2 << 16 | DESKTOP_HEIGHT / 2, atom(&drag, "XdndActionCopy"));
    wait_for(has_heard(&drag, "XdndStatus"));
    tell_target(&drag, "XdndDrop", 0, XCB_CURRENT_TIME, 0);
    wait_for(has_heard(&drag, "XdndFinished"));
    xcb_disconnect(drag.x);
}
