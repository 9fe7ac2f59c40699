// Prints each input event, and the surface's size whenever it changes. Escape ends the loop.
#include <kish/kish.h>
#include <stdio.h>

static kish_surface surface;

static void print_input(kish_engine* engine, const kish_input* input, void* user) {
    (void)user;
    static const char* const TYPES[] = {"down", "up", "move", "wheel", "pinch", "key-down", "key-up"};
    printf("%s %g %g %g %g %u %u\n", TYPES[input->type], (double)input->x, (double)input->y, (double)input->dx,
           (double)input->dy, input->buttons, input->key);
    if (input->key == KISH_KEY_ESCAPE) kish_stop_engine(engine);
}

static void print_size(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    static kish_size before;
    kish_size size = kish_get_surface_size(engine, surface);
    if (size.width != before.width || size.height != before.height) printf("size %u %u\n", size.width, size.height);
    before = size;
}

int main(void) {
    kish_engine* engine = kish_create_engine(NULL, NULL);
    surface = kish_create_window(engine, NULL);
    kish_on_input(engine, surface, print_input, NULL);
    kish_on_before_render(engine, kish_create_scene(engine, surface), print_size, NULL);
    return kish_start_engine(engine) ? 1 : 0;
}
