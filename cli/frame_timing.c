#include "frame_timing.h"

#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { WARM_UP_FRAMES = 30 };
static const float FRAME_SECONDS = 0.016F, TURN_A_FRAME = 0.002F;

static int compare_times(const void* a, const void* b) {
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

double median_ms(double* seconds, uint32_t count) {
    qsort(seconds, count, sizeof *seconds, compare_times);
    return seconds[count / 2] * 1000;
}

double get_peak_megabytes(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / 1e6; // it counts bytes
#else
    return (double)usage.ru_maxrss * 1024 / 1e6;
#endif
}

static kish_result time_frame(kish_engine* engine, kish_node camera, float turn, double* cpu, double* whole) {
    double begin = kish_get_time();
    if (camera.id) { // a picture in 2D has none
        kish_orbit orbit = kish_get_orbit(engine, camera);
        orbit.alpha += turn;
        kish_set_orbit(engine, camera, orbit);
    }
    kish_result result = kish_render_frame(engine, FRAME_SECONDS);
    *cpu = kish_get_time() - begin;
    if (!result) result = kish_wait_for_gpu(engine);
    *whole = kish_get_time() - begin;
    return result;
}

kish_result time_frames(kish_engine* engine, kish_node camera, uint32_t frames, double started) {
    double* cpu = calloc(frames, 2 * sizeof *cpu);
    if (!cpu) return KISH_ERROR_OUT_OF_MEMORY;
    double* whole = cpu + frames;
    kish_result result = time_frame(engine, camera, 0, cpu, whole);
    double first_frame = kish_get_time() - started;
    for (uint32_t i = 0; i < WARM_UP_FRAMES && i < frames && !result; i++)
        result = time_frame(engine, camera, TURN_A_FRAME, cpu, whole);
    for (uint32_t i = 0; i < frames && !result; i++)
        result = time_frame(engine, camera, TURN_A_FRAME, &cpu[i], &whole[i]);
    if (!result) {
        kish_stats stats = kish_get_stats(engine);
        printf("{\"cpu_ms\":%.4f,\"frame_ms\":%.4f,\"first_frame_ms\":%.1f,\"peak_mb\":%.1f,\"draws\":%u,"
               "\"meshes\":%u,\"adapter\":",
               median_ms(cpu, frames), median_ms(whole, frames), first_frame * 1000, get_peak_megabytes(),
               stats.draw_calls, stats.meshes_drawn);
        print_json_string(stdout, kish_get_adapter_name(engine));
        puts("}");
    }
    free(cpu);
    return result;
}
