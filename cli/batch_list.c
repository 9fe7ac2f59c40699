// JSON Lines lists of jobs. Each line is a model's path, or an object with "model", and any flags of kish render.
#include "batch_jobs.h"
#include "json_line.h"
#include "memory.h"
#include "model.h"
#include "stage_light.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Line {
    const char* list;
    Job* job;
    FILE* settings;
} Line;

// What a list reads is found from the list's own folder.
static char* locate(const char* list, const char* path) {
    bool is_relative = *path && *path != '/' && !is_url(path);
    return format_text("%.*s%s", is_relative ? (int)(basename(list) - list) : 0, list, path);
}

static void take_member(const char* key, const char* value, void* context) {
    Line* line = context;
    if (strcmp(key, "model") == 0) {
        free(line->job->model);
        line->job->model = locate(line->list, value);
        return;
    }
    bool is_path = strcmp(key, "root") == 0 || (strcmp(key, "env") == 0 && is_environment_file(value));
    char* text = locate(is_path ? line->list : "", value);
    for (; *key; key++) fputc(*key == '_' ? '-' : *key, line->settings);
    fprintf(line->settings, "%c%s%c", 0, text, 0);
    free(text);
}

static void add_line(const char* path, size_t number, const char* text, size_t length, Jobs* jobs) {
    Job* job = add_job(jobs);
    size_t size;
    char* settings;
    Line line = {path, job, must_have(open_memstream(&settings, &size))};
    const char* flaw = read_json_line(text, length, take_member, &line);
    must_have(fclose(line.settings) == 0 ? settings : NULL);
    job->settings = memcpy(must_have(malloc(size + 1)), settings, size + 1); // a stream's buffer is far larger
    free(settings);
    if (!flaw && !job->model) flaw = "it has no \"model\"";
    if (flaw) job->flaw = format_text("%s, line %zu: %s", path, number, flaw);
    if (!job->model) job->model = format_text("%s", "");
}

// As find and ls print them.
static bool add_path(const char* list, const char* text, Jobs* jobs) {
    char* path = format_text("%.*s", (int)strcspn(text, "\r\n"), text);
    char* model = locate(list, path);
    bool is_path = is_model(model);
    if (is_path) add_job(jobs)->model = format_text("%s", model);
    free(path), free(model);
    return is_path;
}

static bool read_lines(FILE* file, const char* path, Jobs* jobs, Problem* problem) {
    char* text = NULL;
    size_t capacity = 0, number = 1;
    for (ssize_t length; (length = getline(&text, &capacity, file)) >= 0; number++) {
        const char* line = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0); // a byte order mark
        if (!line[strspn(line, " \t\r\n")] || add_path(path, line, jobs)) continue;
        add_line(path, number, line, (size_t)(text + length - line), jobs);
    }
    bool read = !ferror(file) || describe(problem, "%s: %s", path, strerror(errno));
    free(text);
    return read;
}

bool read_job_list(const char* path, Jobs* jobs, Problem* problem) {
    if (strcmp(path, "-") == 0) return read_lines(stdin, path, jobs, problem);
    FILE* file = fopen(path, "re");
    if (!file) return describe(problem, "%s: %s", path, strerror(errno));
    bool read = read_lines(file, path, jobs, problem);
    fclose(file);
    return read;
}
