// Surfaces that are windows: Kish's own, and a host's.
#include "base/error.h"
#include "base/listener.h"
#include "base/object_walk.h"
#include "gpu/surface.h"
#include "platform/recovery.h"

typedef struct WindowSurface {
    Surface surface;
    Window window;
    WGPUTexture frame;
    WGPUSurface hosts; // if the window is a host's
    bool keeps_loop_running;
} WindowSurface;

static kish_result acquire_window(kish_engine* engine, Surface* surface) {
    WindowSurface* self = (WindowSurface*)surface;
    self->frame = kish_acquire_window(&self->window);
    if (self->frame) surface->view = wgpuTextureCreateView(self->frame, NULL);
    return self->window.closing ? KISH_FAIL(engine, KISH_ERROR_NO_DISPLAY, "the window is gone") : KISH_OK;
}

static void present_window(Surface* surface) {
    WindowSurface* self = (WindowSurface*)surface;
    kish_present_window(&self->window);
    wgpuTextureViewRelease(surface->view);
    wgpuTextureRelease(self->frame);
    surface->view = NULL;
}

static void close_window(kish_engine* engine, Surface* surface) {
    WindowSurface* self = (WindowSurface*)surface;
    Core* core = kish_core(engine);
    kish_close_window(engine, &self->window);
    if (self->keeps_loop_running && --core->open_windows == 0) core->stopped = true;
    self->keeps_loop_running = false;
}

static void poll_window(kish_engine* engine, void* listener, const Event* event) {
    if (event->type != EVENT_POLL) return;
    // An input callback may destroy the surface.
    WindowSurface* self = kish_retain(kish_find(engine, NULL, ((Listener*)listener)->owner));
    if (self->keeps_loop_running) kish_poll_window(&self->window);
    if (self->window.closing) close_window(engine, &self->surface);
    self->surface.size = self->window.size;
    kish_release(engine, self);
}

static kish_surface conclude(kish_engine* engine, WindowSurface* self, kish_result result) {
    if (result) {
        kish_disown(engine, self);
        return (kish_surface){0};
    }
    self->surface.size = self->window.size;
    self->surface.format = self->window.format;
    self->surface.keeps_picture = self->window.keeps_picture;
    return self->window.surface = (kish_surface){self->surface.object.id};
}

kish_window_def kish_default_window_def(void) {
    return (kish_window_def){KISH_COOKIE, "Kish", 1280, 720, .vsync = true};
}

static kish_result open_window(kish_engine* engine, WindowSurface* self, const kish_window_def* def) {
    static const ListenerType POLLER = {.hear = poll_window};
    KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(kish_check_image_size(engine, def->width, def->height));
    KISH_TRY(kish_open_window(engine, &kish_gpu(engine)->device, &self->window, def));
    if (!kish_create_listener(engine, &POLLER, sizeof(Listener), self->surface.object.id)) return kish_failure(engine);
    self->keeps_loop_running = true;
    kish_core(engine)->open_windows++;
    kish_core(engine)->stopped = false;
    return KISH_OK;
}

kish_surface kish_create_window(kish_engine* engine, const kish_window_def* def) {
    static const SurfaceKind WINDOW = {acquire_window, present_window, NULL, close_window};
    kish_window_def defaults = kish_default_window_def();
    WindowSurface* self = kish_create_surface(engine, &WINDOW, sizeof *self);
    return self ? conclude(engine, self, open_window(engine, self, def ? def : &defaults)) : (kish_surface){0};
}

// NULL if it is no window, or a closed one.
static WindowSurface* find_open_window(kish_engine* engine, kish_surface handle) {
    WindowSurface* self = kish_find(engine, &kish_surface_type, handle.id);
    return self && self->surface.kind->finish == close_window && self->window.state ? self : NULL;
}

kish_result kish_move_surface(kish_engine* engine, Surface* surface) {
    surface->attachment_size.width = 0;
    surface->blank_key = 0;
    if (surface->kind->finish != close_window) return surface->kind->resize(engine, surface, surface->size);
    Window* window = &((WindowSurface*)surface)->window;
    kish_result result = window->state ? kish_move_window(&kish_gpu(engine)->device, window) : KISH_OK;
    surface->format = window->format;
    return result;
}

bool kish_is_window_open(kish_engine* engine, kish_surface window) {
    return find_open_window(engine, window);
}

static Window* resolve_own_window(kish_engine* engine, kish_surface handle) {
    if (!kish_resolve(engine, &kish_surface_type, handle.id)) return NULL;
    WindowSurface* self = find_open_window(engine, handle);
    if (self && !self->hosts) return &self->window;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the surface is no open window of Kish's own");
    return NULL;
}

kish_result kish_set_window_title(kish_engine* engine, kish_surface handle, const char* title) {
    Window* window = resolve_own_window(engine, handle);
    if (!window) return kish_failure(engine);
    kish_title_window(window, title ? title : "");
    return KISH_OK;
}

kish_result kish_on_drop(kish_engine* engine, kish_surface handle, kish_drop_fn callback, void* user) {
    Window* window = resolve_own_window(engine, handle);
    if (!window) return kish_failure(engine);
    window->on_drop = callback;
    window->on_drop_user = user;
    return KISH_OK;
}

// A host's window is zero in size while minimised.
static kish_result resize_host_window(kish_engine* engine, Surface* surface, kish_size size) {
    if (size.width && size.height) KISH_TRY(kish_check_image_size(engine, size.width, size.height));
    surface->size = ((WindowSurface*)surface)->window.size = size;
    return KISH_OK;
}

static kish_result adopt_window(kish_engine* engine, WindowSurface* self, WGPUSurface window, kish_size size) {
    if (!window) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the host's surface is NULL");
    for (const WindowSurface* other = NULL; (other = kish_next_object(engine, &kish_surface_type, other));) {
        if (other->surface.kind == self->surface.kind && other->hosts == window)
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the host's surface is already in use");
    }
    self->hosts = window;
    KISH_TRY(resize_host_window(engine, &self->surface, size));
    return kish_adopt_window(engine, &kish_gpu(engine)->device, &self->window, window);
}

kish_surface kish_create_host_window(kish_engine* engine, WGPUSurface window, uint32_t width, uint32_t height) {
    static const SurfaceKind HOST_WINDOW = {acquire_window, present_window, resize_host_window, close_window};
    WindowSurface* self = kish_create_surface(engine, &HOST_WINDOW, sizeof *self);
    return self ? conclude(engine, self, adopt_window(engine, self, window, (kish_size){width, height}))
                : (kish_surface){0};
}

float kish_get_pixel_density(kish_engine* engine, kish_surface handle) {
    const WindowSurface* self = kish_resolve(engine, &kish_surface_type, handle.id);
    if (!self || self->surface.kind->acquire != acquire_window || !self->keeps_loop_running) return 1;
    float points = kish_window_width_in_points(&self->window);
    return points > 0 && self->surface.size.width ? (float)self->surface.size.width / points : 1;
}
