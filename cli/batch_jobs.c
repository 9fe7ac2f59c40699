#include "batch_jobs.h"

#include "arguments.h"
#include "batch_names.h"
#include "memory.h"
#include "model.h"
#include "outputs.h"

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

bool gather_jobs(const Options* options, Jobs* jobs, Problem* problem) {
    size_t common_length = measure_common_folder(options);
    for (int i = 0; i < options->operand_count; i++) {
        if (!add_operand(options->operands[i], common_length, jobs, problem)) return false;
    }
    name_jobs(jobs, options);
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
