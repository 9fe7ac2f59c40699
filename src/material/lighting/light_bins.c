#include "material/lighting/light_bins.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { CUTS = 128 }; // of each axis, as in clustered_lights.wgsl
enum { AXIS_SHELL, AXIS_COLUMN, AXIS_ROW, AXIS_COUNT };
enum { HEADER_WORDS = CUTS * 2 };

// What a light covers of each axis: of the square root of the distance, and of the screen from 0 to CUTS.
typedef struct Span {
    float low[AXIS_COUNT], high[AXIS_COUNT];
} Span;

static size_t size_of_masks(uint32_t words) {
    return (HEADER_WORDS + (size_t)AXIS_COUNT * CUTS * words) * sizeof(uint32_t);
}

static bool grow_mirror(kish_engine* engine, Mirror* mirror, size_t size) {
    mirror->usage = (uint32_t)WGPUBufferUsage_Storage;
    return kish_resize_mirror(engine, mirror, KISH_MAX(size, mirror->bytes.count));
}

bool kish_reserve_light_bins(kish_engine* engine, LightBins* bins, uint32_t count) {
    return grow_mirror(engine, &bins->lights, count * sizeof(ClusteredLight)) &&
           grow_mirror(engine, &bins->masks, size_of_masks((count + 31) / 32)) &&
           KISH_RESERVE(engine, bins->spans, count) && KISH_RESERVE(engine, bins->order, count * 2);
}

static f32x4 row_of(const kish_mat4* matrix, int row) {
    return (f32x4){matrix->m[row], matrix->m[4 + row], matrix->m[8 + row], matrix->m[12 + row]};
}

static float dot3(f32x4 a, f32x4 b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

// The screen coordinate t has the plane `across` - t `depth`. The two that touch the sphere are a quadratic's roots.
// False if the sphere is out of view.
static bool project_sphere(f32x4 sphere, f32x4 across, f32x4 depth, float* low, float* high) {
    float radius2 = sphere[3] * sphere[3];
    float w = dot3(depth, sphere) + depth[3];
    float clearance = w * w - radius2 * dot3(depth, depth);
    *low = 0;
    *high = CUTS;
    if (!(clearance > 1e-3F * w * w)) return true; // it reaches the eye's plane, or nearly
    if (w < 0) return false;

    // Measuring from the centre's own coordinate keeps a small, far sphere's width exact.
    float center = (dot3(across, sphere) + across[3]) / w;
    f32x4 plane = across - center * depth;
    float lean = radius2 * dot3(plane, depth);
    float root = sqrtf(lean * lean + clearance * radius2 * dot3(plane, plane));
    *low = (center + 1 - (lean + root) / clearance) * (CUTS / 2.0F);
    *high = (center + 1 - (lean - root) / clearance) * (CUTS / 2.0F);
    return *low < CUTS && *high > 0;
}

// A narrow spot fits in the sphere through its tip and its rim.
static f32x4 sphere_around(const ClusteredLight* light) {
    float cosine = light->cone[3];
    if (cosine <= 0.5F) return light->sphere;
    float radius = light->sphere[3] / (2 * cosine);
    return kish_widen(kish_narrow(light->sphere - light->cone * radius), radius);
}

static uint32_t step_at(float place, uint32_t last) {
    return place > 0 ? (uint32_t)KISH_MIN(place, (float)last) : 0;
}

// Lists the lights in view, keyed by distance, and spreads the shells over them.
static void find_spans(LightBins* bins, const ClusteredLight* lights, uint32_t count, const View* view) {
    const kish_mat4* matrix = &view->view_projection;
    f32x4 x = row_of(matrix, 0), y = row_of(matrix, 1), w = row_of(matrix, 3), eye = kish_widen(view->eye, 0);
    float nearest = INFINITY, farthest = 0;
    bins->order.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        f32x4 sphere = sphere_around(&lights[i]);
        Span* span = &bins->spans.items[i];
        if (!project_sphere(sphere, x, w, &span->low[AXIS_COLUMN], &span->high[AXIS_COLUMN]) ||
            !project_sphere(sphere, y, w, &span->low[AXIS_ROW], &span->high[AXIS_ROW])) {
            continue;
        }
        float distance = sqrtf(dot3(sphere - eye, sphere - eye));
        span->low[AXIS_SHELL] = sqrtf(KISH_MAX(distance - sphere[3], 0));
        span->high[AXIS_SHELL] = sqrtf(distance + sphere[3]);
        // By their centres, so that one light of a vast range does not coarsen all the shells.
        float middle = sqrtf(distance);
        nearest = KISH_MIN(nearest, middle);
        farthest = KISH_MAX(farthest, middle);
        uint32_t bits;
        memcpy(&bits, &distance, sizeof bits);
        bins->order.items[bins->order.count++] = (SortItem){bits >> 15, i}; // positive floats order as their bits do
    }
    bins->shape[0] = farthest > nearest + 1e-3F ? CUTS / (farthest - nearest) : 0;
    bins->shape[1] = bins->shape[0] > 0 ? -nearest * bins->shape[0] : 0;
}

// A light's bit is flipped where its span starts and after it ends. A running exclusive or then fills the spans.
static void fill_masks(const LightBins* bins, uint32_t words, uint32_t* masks) {
    for (uint32_t light = 0; light < bins->order.count; light++) {
        Span span = bins->spans.items[bins->order.items[light].value];
        span.low[AXIS_SHELL] = span.low[AXIS_SHELL] * bins->shape[0] + bins->shape[1];
        span.high[AXIS_SHELL] = span.high[AXIS_SHELL] * bins->shape[0] + bins->shape[1];
        for (uint32_t axis = 0; axis < AXIS_COUNT; axis++) {
            uint32_t* word = &masks[axis * CUTS * words + light / 32];
            uint32_t bit = 1U << light % 32, end = step_at(span.high[axis], CUTS - 1) + 1;
            word[step_at(span.low[axis], CUTS - 1) * words] ^= bit;
            if (end < CUTS) word[end * words] ^= bit;
        }
    }
    for (uint32_t axis = 0; axis < AXIS_COUNT; axis++) {
        uint32_t* cuts = &masks[axis * CUTS * words];
        for (uint32_t i = words; i < CUTS * words; i++) cuts[i] ^= cuts[i - words];
    }
}

void kish_bin_lights(kish_engine* engine, LightBins* bins, const ClusteredLight* lights, uint32_t count,
                     const View* view) {
    find_spans(bins, lights, count, view);
    kish_sort(engine, &bins->order); // within the room that was reserved
    uint32_t visible = bins->order.count, words = (visible + 31) / 32;
    bins->shape[2] = (float)words;
    ClusteredLight* sorted = kish_touch_mirror(&bins->lights, 0, visible * sizeof *sorted);
    for (uint32_t i = 0; i < visible; i++) sorted[i] = lights[bins->order.items[i].value];

    uint32_t* header = memset(kish_touch_mirror(&bins->masks, 0, size_of_masks(words)), 0, size_of_masks(words));
    fill_masks(bins, words, header + HEADER_WORDS);
    for (uint32_t shell = 0; shell < CUTS; shell++) {
        const uint32_t* mask = &header[HEADER_WORDS + shell * words];
        uint32_t first = 0, end = words;
        while (end > first && !mask[end - 1]) end--;
        while (first < end && !mask[first]) first++;
        header[shell * 2] = first;
        header[shell * 2 + 1] = end;
    }
}

void kish_free_light_bins(kish_engine* engine, LightBins* bins) {
    kish_free_mirror(engine, &bins->lights);
    kish_free_mirror(engine, &bins->masks);
    kish_free(engine, bins->spans.items);
    kish_free(engine, bins->order.items);
}
