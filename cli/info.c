// kish info: what a model holds.
#include "engine.h"
#include "model.h"
#include "table.h"

ExitStatus run_info(const Options* options) {
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    kish_node root = kish_get_asset_root(engine, start_loading_model(engine, options->model, options, NULL));
    kish_result result = root.id ? kish_wait_for_loads(engine) : kish_get_error(engine)->code;
    if (result) return finish(engine, result);
    uint32_t meshes = 0;
    for (kish_node node = root; node.id; node = next_node_below(engine, root, node)) {
        meshes += kish_get_geometry(engine, node).id != 0;
    }
    printf(options->json ? "{\"meshes\":%u}\n" : "meshes: %u\n", meshes);
    return finish(engine, KISH_OK);
}
