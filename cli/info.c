// kish info: what a model holds and costs.
#include "info.h"

#include "engine.h"
#include "model.h"
#include "table.h"

const char* compression_name(kish_compression compression) {
    static const char* const NAMES[] = {"none", "bc", "etc2", "astc"};
    return NAMES[compression];
}

const char* camera_name(kish_engine* engine, kish_node camera) {
    const char* own = kish_get_name(engine, camera);
    return *own ? own : kish_get_name(engine, kish_get_parent(engine, camera));
}

static void measure(Report* report) {
    report->gltf = kish_get_gltf_info(report->engine, report->root);
    report->stats = kish_measure_model(report->engine, report->root);
    report->bounds = kish_get_world_bounds(report->engine, report->root);
    if (report->gltf) {
        report->stats.materials = report->gltf->materials.count;
        report->stats.textures = 0;
        report->stats.texture_bytes = 0;
        for (uint32_t i = 0; i < report->gltf->images.count; i++) {
            report->stats.textures += report->gltf->textures[i].width != 0;
            report->stats.texture_bytes += report->gltf->textures[i].bytes;
        }
    }
    for (size_t i = 0; i < report->files.count; i++) {
        report->file_count += report->files.items[i].status.st_mode != 0;
        report->file_bytes += (uint64_t)report->files.items[i].status.st_size;
    }
}

ExitStatus run_info(const Options* options) {
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    Report report = {options->model, engine};
    kish_on_file_request(engine, note_source_file, &report.files);
    double began = kish_get_time();
    report.root = kish_get_asset_root(engine, start_loading_model(engine, options->model, options, NULL));
    kish_result result = report.root.id ? kish_wait_for_loads(engine) : kish_get_error(engine)->code;
    report.load_seconds = kish_get_time() - began;
    if (!result) {
        measure(&report);
        result = report.stats.nodes ? KISH_OK : kish_get_error(engine)->code;
    }
    if (!result) (options->json ? print_report_as_json : print_report_as_text)(&report);
    forget_source_files(&report.files);
    Problem problem;
    if (!check_load(engine, result, options->model, &problem)) complain("%s", problem.text);
    kish_destroy_engine(engine);
    return result ? EXIT_FAILED : EXIT_DONE;
}
