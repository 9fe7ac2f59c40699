// A program with its own GLFW window and loop, in which Kish draws a model: kish-in-glfw MODEL
#include "host.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

// These are in <GLFW/glfw3native.h>, which would need the headers of X11 and Wayland.
struct wl_display* glfwGetWaylandDisplay(void);
struct wl_surface* glfwGetWaylandWindow(GLFWwindow* window);
struct XDisplay* glfwGetX11Display(void);
unsigned long glfwGetX11Window(GLFWwindow* window);

typedef struct Host {
    kish_engine* engine;
    kish_surface surface;
    float x, y;
    uint32_t buttons;
} Host;

static kish_surface surface_for(kish_engine* engine, GLFWwindow* window) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) {
        WGPUSurfaceSourceWaylandSurface wayland = {
            {.sType = WGPUSType_SurfaceSourceWaylandSurface}, glfwGetWaylandDisplay(), glfwGetWaylandWindow(window)};
        return adopt_window(engine, &wayland.chain, width, height);
    }
    WGPUSurfaceSourceXlibWindow x11 = {
        {.sType = WGPUSType_SurfaceSourceXlibWindow}, glfwGetX11Display(), glfwGetX11Window(window)};
    return adopt_window(engine, &x11.chain, width, height);
}

static void send(const Host* host, kish_input_type type, float dx, float dy) {
    kish_send_input(host->engine, host->surface, &(kish_input){type, host->x, host->y, dx, dy, host->buttons});
}

static void on_resize(GLFWwindow* window, int width, int height) {
    const Host* host = glfwGetWindowUserPointer(window);
    kish_resize_surface(host->engine, host->surface, (uint32_t)width, (uint32_t)height);
}

static void on_move(GLFWwindow* window, double x, double y) {
    Host* host = glfwGetWindowUserPointer(window);
    float dx = (float)x - host->x, dy = (float)y - host->y;
    host->x = (float)x;
    host->y = (float)y;
    send(host, KISH_INPUT_POINTER_MOVE, dx, dy);
}

static void on_button(GLFWwindow* window, int button, int action, int modifiers) {
    (void)modifiers;
    Host* host = glfwGetWindowUserPointer(window);
    uint32_t bit = 1U << button; // left, right and middle are in Kish's order
    host->buttons = action == GLFW_PRESS ? host->buttons | bit : host->buttons & ~bit;
    send(host, action == GLFW_PRESS ? KISH_INPUT_POINTER_DOWN : KISH_INPUT_POINTER_UP, 0, 0);
}

static void on_scroll(GLFWwindow* window, double across, double notches) {
    (void)across;
    send(glfwGetWindowUserPointer(window), KISH_INPUT_WHEEL, 0, (float)notches * -100);
}

static void on_error(int code, const char* message) {
    (void)code;
    fprintf(stderr, "%s\n", message);
}

static kish_result run(Host* host, GLFWwindow* window) {
    glfwSetWindowUserPointer(window, host);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetCursorPosCallback(window, on_move);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_scroll);
    kish_result result = KISH_OK;
    for (double previous = kish_get_time(); !result && !glfwWindowShouldClose(window);) {
        glfwPollEvents();
        double now = kish_get_time();
        result = kish_render_frame(host->engine, (float)(now - previous)); // it presents, at the display's pace
        previous = now;
    }
    return result;
}

int main(int argc, char** argv) {
    if (argc != 2) return fputs("Usage: kish-in-glfw MODEL\n", stderr), 2;
    glfwSetErrorCallback(on_error);
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow* window = glfwCreateWindow(640, 400, "Kish in GLFW", NULL, NULL);
    if (!window) return 1;
    kish_error error;
    Host host = {kish_create_engine(NULL, &error)};
    if (!host.engine) return fprintf(stderr, "%s\n", error.message), 1;

    host.surface = surface_for(host.engine, window);
    kish_result result = show_model(host.engine, host.surface, argv[1]);
    int status = end_engine(host.engine, result ? result : run(&host, window));
    glfwTerminate();
    return status;
}
