// Loads the Flow Graph Editor's JSON, steps it, and prints what it finds.
#include <kish/behavior.h>
#include <kish/kish.h>
#include <stdio.h>

static void print_log(kish_engine* engine, const char* message, void* user) {
    (void)engine, (void)user;
    printf("log: %s\n", message);
}

int main(void) {
    kish_engine* engine = kish_create_engine(NULL, NULL);
    kish_node lift = kish_create_transform_node(engine, "lift");
    kish_load_flow_graph(engine, lift, "/assets/lift.json", NULL);
    kish_behavior behavior =
        kish_start_behavior(engine, (kish_scene){0}, lift, &(kish_behavior_options){.on_log = print_log});
    kish_advance_behavior(engine, behavior, 0);
    kish_advance_behavior(engine, behavior, 1);
    printf("height: %.2f\n", (double)kish_get_position(engine, lift).y);
    kish_advance_behavior(engine, behavior, 1);
    printf("result: %s\n", kish_result_name(kish_get_error(engine)->code));
    kish_destroy_engine(engine);
    return 0;
}
