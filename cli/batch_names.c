#include "batch_names.h"

#include "memory.h"
#include "model.h"
#include "outputs.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void name_after_model(Job* job) {
    char* last = format_text("%.*s", (int)length_before_query(job->model), job->model);
    char name[NAME_MAX - 32];
    make_file_name(name, sizeof name, basename(last));
    job->name = format_text("%s", name);
    free(last);
}

int stem_length(const char* name) {
    return (int)(find_extension(name) - name);
}

// A picture that would land beside its model might take the name of one of the model's textures.
static bool lands_beside_model(const Job* job, const char* output_folder) {
    char *there = format_text("%s/%.*s.", output_folder, (int)(basename(job->name) - job->name), job->name),
         *here = format_text("%.*s.", (int)(basename(job->model) - job->model), job->model);
    struct stat a, b;
    bool same = stat(there, &a) == 0 && stat(here, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    free(there), free(here);
    return same;
}

typedef struct Claim {
    char* path;
    size_t job;
    bool is_sequence;
} Claim;

static int compare_claims(const void* a, const void* b) {
    const Claim *first = a, *second = b;
    int order = strcmp(first->path, second->path);
    return order ? order : (first->job > second->job) - (first->job < second->job);
}

// chair.glb gives chair.png, unless chair.gltf wants that name too or it is not safe. Then it gives chair.glb.png.
static void drop_extensions(Jobs* jobs, const char* output_folder) {
    Claim* stems = must_have(calloc(jobs->count + 1, sizeof *stems));
    for (size_t i = 0; i < jobs->count; i++) {
        stems[i] = (Claim){format_text("%.*s", stem_length(jobs->items[i].name), jobs->items[i].name), i};
    }
    qsort(stems, jobs->count, sizeof *stems, compare_claims);
    for (size_t first = 0, end = 0; first < jobs->count; first = end) {
        bool is_shared = false;
        for (; end < jobs->count && strcmp(stems[end].path, stems[first].path) == 0; end++) {
            is_shared |= strcmp(jobs->items[stems[end].job].name, jobs->items[stems[first].job].name) != 0;
        }
        for (size_t i = first; i < end; i++) {
            Job* job = &jobs->items[stems[i].job];
            if (!is_shared && !lands_beside_model(job, output_folder)) job->name[stem_length(job->name)] = '\0';
            free(stems[i].path);
        }
    }
    free(stems);
}

// How a path ends that may be a frame's: the dash before its number, or NULL.
static char* find_frame_number(char* path) {
    char *dash = strrchr(basename(path), '-'), *dot = path + stem_length(path);
    return dash && dot - dash > 4 && dash + 1 + strspn(dash + 1, "0123456789") == dot ? dash : NULL;
}

// A sequence claims all numbers, by the name of its first frame.
static size_t list_claims(const Options* options, size_t job, Claim* claims) {
    char path[PATH_MAX];
    size_t count = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!options->outputs[layer]) continue;
        name_output(options, layer, 0, path);
        claims[count++] = (Claim){simplify_path(path), job, is_numbered(options, layer)};
    }
    if (options->outputs[LAYER_IDS]) {
        name_legend(options, path);
        claims[count++] = (Claim){simplify_path(path), job};
    }
    return count;
}

static int compare_paths(const void* a, const void* b) {
    return strcmp(((const Claim*)a)->path, ((const Claim*)b)->path);
}

// The sequence that has a frame of this single file's name, if any.
static const Claim* find_sequence(const Claim* claim, const Claim* claims, size_t count) {
    const char* dash = claim->is_sequence ? NULL : find_frame_number(claim->path);
    if (!dash) return NULL;
    Claim first = {
        format_text("%.*s-0000%s", (int)(dash - claim->path), claim->path, claim->path + stem_length(claim->path))};
    const Claim* found = bsearch(&first, claims, count, sizeof *claims, compare_paths);
    free(first.path);
    return found && found->is_sequence ? found : NULL;
}

// Of jobs that would write the same file, only one runs.
static void refuse_clashes(Jobs* jobs, const Options* options) {
    Claim* claims = must_have(calloc(jobs->count * (LAYER_COUNT + 1) + 1, sizeof *claims));
    size_t count = 0;
    for (size_t i = 0; i < jobs->count; i++) {
        JobOptions resolved;
        Problem problem;
        if (resolve_job(&jobs->items[i], options, &resolved, &problem)) {
            count += list_claims(&resolved.options, i, claims + count);
        }
    }
    qsort(claims, count, sizeof *claims, compare_claims);
    for (const Claim* claim = claims; claim < claims + count; claim++) {
        bool is_repeat = claim > claims && compare_paths(claim, claim - 1) == 0;
        const Claim* rival = is_repeat ? claim - 1 : find_sequence(claim, claims, count);
        Job* job = &jobs->items[claim->job];
        if (job->flaw || !rival) continue;
        job->flaw = format_text("%s: job %zu writes it too; give this one an \"output\" of its own", claim->path,
                                rival->job + 1);
    }
    while (count) free(claims[--count].path);
    free(claims);
}

void name_jobs(Jobs* jobs, const Options* options) {
    for (size_t i = 0; i < jobs->count; i++) {
        if (!jobs->items[i].name) name_after_model(&jobs->items[i]);
    }
    drop_extensions(jobs, options->folder);
    refuse_clashes(jobs, options);
}
