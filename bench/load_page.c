// Times the job that the page's address names, as JOB,FILE, and prints JSON for web/bench.mjs.
#include "load_jobs.h"
#include "query.h"

#include <stdio.h>
#include <string.h>

int main(void) {
    char query[QUERY_CAPACITY];
    kish_js_read_query(query, sizeof query);
    const JobKind* kind = find_job(LOAD_JOBS, strtok(query, ","));
    Job job = {.file = strtok(NULL, "")};
    if (!kind || !time_job(kind, &job)) return printf("{\"error\":%d}\n", KISH_ERROR_UNSUPPORTED), 1;
    printf("\"error\":%d}\n", kish_get_error(job.engine)->code);
    return 0;
}
