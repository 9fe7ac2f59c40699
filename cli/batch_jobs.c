#include "batch_jobs.h"

#include "arguments.h"
#include "memory.h"
#include "model.h"
#include "outputs.h"
#include "system.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

Job* add_job(Jobs* jobs) {
    if (jobs->count == jobs->capacity) {
        jobs->capacity = jobs->capacity * 2 + 64;
        jobs->items = must_have(reallocarray(jobs->items, jobs->capacity, sizeof *jobs->items));
    }
    return memset(&jobs->items[jobs->count++], 0, sizeof *jobs->items);
}

void free_jobs(Jobs* jobs) {
    for (Job* job = jobs->items; job < jobs->items + jobs->count; job++) {
        free(job->model), free(job->name), free(job->settings), free(job->flaw);
    }
    free(jobs->items);
}

static bool is_list(const char* operand) {
    const char* dot = strrchr(operand, '.');
    return strcmp(operand, "-") == 0 || (dot && (!strcasecmp(dot, ".jsonl") || !strcasecmp(dot, ".ndjson")));
}

static bool is_folder(const char* path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// The operand if it is a folder, and else the one that holds it: absolute, and ending in a slash. NULL if it has none.
static char* find_folder(const char* operand) {
    if (is_list(operand) || is_url(operand)) return NULL;
    int length =
        (int)(is_folder(operand) && !is_sog_folder(operand) ? strlen(operand) : (size_t)(basename(operand) - operand));
    char* given = format_text("%.*s%s", length, operand, length ? "" : ".");
    char real[PATH_MAX];
    char* folder = realpath(given, real) ? format_text("%s%s", real, real[1] ? "/" : "") : NULL;
    free(given);
    return folder;
}

// The length of the path of the deepest folder that holds all operands.
static size_t measure_common_folder(const Options* options) {
    char common[PATH_MAX + 1] = "";
    for (int i = 0; i < options->operand_count; i++) {
        char* folder = find_folder(options->operands[i]);
        if (folder && !*common) snprintf(common, sizeof common, "%s", folder);
        while (folder && strncmp(folder, common, strlen(common)) != 0) {
            *strrchr(common, '/') = '\0';
            strrchr(common, '/')[1] = '\0';
        }
        free(folder);
    }
    return strlen(common);
}

static int compare_entries(const FTSENT** a, const FTSENT** b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

// Hidden files and folders are passed over, and so are links to folders.
static bool add_folder(const char* path, const char* prefix, Jobs* jobs, Problem* problem) {
    FTS* tree =
        must_have(fts_open((char*[]){(char*)path, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_entries));
    size_t before = jobs->count;
    for (FTSENT* entry; (entry = fts_read(tree));) {
        bool hidden = entry->fts_level > 0 && entry->fts_name[0] == '.';
        bool unreadable = entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR;
        bool is_file = entry->fts_info == FTS_F || entry->fts_info == FTS_SL;
        bool is_sog = entry->fts_info == FTS_D && is_sog_folder(entry->fts_path);
        if (hidden || is_sog) fts_set(tree, entry, FTS_SKIP);
        if (hidden || !(unreadable || is_sog || (is_file && find_model_format(entry->fts_name)))) continue;
        const char* within = entry->fts_path + strlen(path);
        Job* job = add_job(jobs);
        job->model = format_text("%s", entry->fts_path);
        job->name = format_text("%s%s", prefix, within + strspn(within, "/"));
        if (unreadable) job->flaw = format_text("%s: %s", entry->fts_path, strerror(entry->fts_errno));
    }
    fts_close(tree);
    return jobs->count > before || describe(problem, "%s: it holds no model", path);
}

static bool add_operand(const char* operand, size_t common_length, Jobs* jobs, Problem* problem) {
    if (is_list(operand)) return read_job_list(operand, jobs, problem);
    char* folder = find_folder(operand);
    bool added = true;
    if (folder && is_folder(operand) && !is_sog_folder(operand)) {
        added = add_folder(operand, folder + common_length, jobs, problem);
    } else {
        Job* job = add_job(jobs);
        job->model = format_text("%s", operand);
        if (folder)
            job->name = format_text("%s%s", folder + common_length, *basename(operand) ? basename(operand) : "splats");
    }
    free(folder);
    return added;
}

static void name_after_model(Job* job) {
    char* last =
        format_text("%.*s", (int)(is_url(job->model) ? strcspn(job->model, "?#") : strlen(job->model)), job->model);
    char name[NAME_MAX - 32];
    make_file_name(name, sizeof name, basename(last));
    job->name = format_text("%s", name);
    free(last);
}

static int stem_length(const char* name) {
    const char* dot = strrchr(basename(name), '.');
    return (int)(dot ? (size_t)(dot - name) : strlen(name));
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

bool gather_jobs(const Options* options, Jobs* jobs, Problem* problem) {
    size_t common_length = measure_common_folder(options);
    for (int i = 0; i < options->operand_count; i++) {
        if (!add_operand(options->operands[i], common_length, jobs, problem)) return false;
    }
    for (size_t i = 0; i < jobs->count; i++) {
        if (!jobs->items[i].name) name_after_model(&jobs->items[i]);
    }
    drop_extensions(jobs, options->folder);
    refuse_clashes(jobs, options);
    return true;
}

static bool apply_settings(const char* settings, Options* options, Problem* problem) {
    for (const char* name = settings; name && *name;) {
        const char* value = name + strlen(name) + 1;
        const Flag* flag = find_flag(FOR_RENDER, name, problem);
        if (!flag) return false;
        if (flag->is_for_whole_run) return describe(problem, "--%s is for the whole run, not for one job", name);
        if (!set_flag(options, flag, value, problem)) return false;
        name = value + strlen(value) + 1;
    }
    return true;
}

bool resolve_job(const Job* job, const Options* batch, JobOptions* resolved, Problem* problem) {
    static const char* const INFIXES[] = {"", ".depth", ".normals", ".ids"};
    Options* options = &resolved->options;
    *options = *batch;
    options->model = job->model;
    if (job->flaw) return describe(problem, "%s", job->flaw);
    if (!apply_settings(job->settings, options, problem)) return false;
    if (!options->formats[LAYER_COLOR]) options->formats[LAYER_COLOR] = "png";

    // The other layers are named after the picture.
    const char* stem = options->outputs[LAYER_COLOR] ? options->outputs[LAYER_COLOR] : job->name;
    int length = stem == job->name ? (int)strlen(stem) : stem_length(stem);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const char* given = options->outputs[layer];
        if (!given && !options->formats[layer]) continue;
        char* path = resolved->paths[layer];
        int at = *(given ? given : stem) == '/' ? 0 : snprintf(path, PATH_MAX / 2, "%s/", batch->folder);
        if (at >= PATH_MAX / 2) return describe(problem, "the output folder's path is too long");
        if (at > 1 && path[at - 2] == '/') at--;
        size_t room = PATH_MAX - (size_t)at;
        if (given) snprintf(path + at, room, "%s", given);
        if (!given) snprintf(path + at, room, "%.*s%s.%s", length, stem, INFIXES[layer], options->formats[layer]);
        options->outputs[layer] = path;
    }
    return check_view_flags(options, problem) && check_outputs(options, problem);
}
