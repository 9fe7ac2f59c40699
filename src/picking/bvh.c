// Items are sorted along a Morton curve and split where their codes part, which builds in little more time than the
// sort takes. When they move, the boxes are fitted again, and the tree is rebuilt only once that has made it poor.
#include "picking/bvh.h"

#include "base/error.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "base/sort.h"

enum {
    LEAF_SIZE = 4,
    ITEMS_WORTH_A_TREE = 24,
    TESTS_WORTH_FITTING = 6, // for each item
    ITEMS_A_RANGE = 16384,
    BITS_AN_AXIS = 16,
    // A level uses up a bit of the codes, or halves a run of equal ones, and leaves three children waiting.
    STACK_SIZE = (BITS_AN_AXIS * 3 + 32) * 3 + 4,
};

typedef struct Build {
    kish_engine* engine;
    Bvh* bvh;
    const BvhItems* items;
    SortItems sorted;
    f32x4* centers;
    f32x4 corner;
    float scale;
} Build;

static void find_centers(void* context, uint32_t begin, uint32_t end) {
    const Build* build = context;
    for (uint32_t i = begin; i < end; i++) {
        BoxSpan span = build->items->span_of(build->items->context, i);
        f32x4 center = span.min * 0.5F + span.max * 0.5F;
        build->centers[i] = center + center * 0; // an infinity becomes a NaN, which comparisons pass over
    }
}

// Puts two zeros after each bit.
static uint64_t spread(float cell) {
    uint64_t bits = cell > 0 ? (uint32_t)KISH_MIN(cell, (1 << BITS_AN_AXIS) - 1) : 0;
    bits = (bits | bits << 16) & 0x0000FF0000FF;
    bits = (bits | bits << 8) & 0x00F00F00F00F;
    bits = (bits | bits << 4) & 0x0C30C30C30C3;
    return (bits | bits << 2) & 0x249249249249;
}

static void find_codes(void* context, uint32_t begin, uint32_t end) {
    const Build* build = context;
    for (uint32_t i = begin; i < end; i++) {
        f32x4 cell = (build->centers[i] - build->corner) * build->scale;
        build->sorted.items[i] = (SortItem){spread(cell[0]) << 2 | spread(cell[1]) << 1 | spread(cell[2]), i};
    }
}

static bool sort_items(Build* build) {
    uint32_t count = build->items->count;
    if (!KISH_RESERVE(build->engine, build->sorted, (uint64_t)count * 2)) return false;
    build->sorted.count = count;
    build->centers = (f32x4*)(build->sorted.items + count); // the half that sorting works in
    _Static_assert(sizeof(SortItem) >= sizeof(f32x4), "the centres must fit");
    kish_parallel_for(build->engine, count, ITEMS_A_RANGE, find_centers, build);
    BoxSpan all = kish_empty_span();
    for (uint32_t i = 0; i < count; i++) all = kish_join_spans((BoxSpan){build->centers[i], build->centers[i]}, all);
    f32x4 size = all.max - all.min;
    build->corner = all.min;
    build->scale = (1 << BITS_AN_AXIS) / KISH_MAX(KISH_MAX(size[0], size[1]), size[2]);
    kish_parallel_for(build->engine, count, ITEMS_A_RANGE, find_codes, build);
    return kish_sort(build->engine, &build->sorted);
}

// The first item that has the highest bit in which the run's codes differ.
static uint32_t find_split(const SortItem* sorted, uint32_t begin, uint32_t end) {
    uint64_t differing = sorted[begin].key ^ sorted[end - 1].key;
    if (!differing) return begin + (end - begin) / 2;
    uint64_t bit = 1ULL << (63 - __builtin_clzll(differing));
    for (end--; end - begin > 1;) {
        uint32_t middle = begin + (end - begin) / 2;
        *(sorted[middle].key & bit ? &end : &begin) = middle;
    }
    return end;
}

// NOLINTNEXTLINE(misc-no-recursion): see STACK_SIZE
static bool add_node(Build* build, uint32_t place, uint32_t begin, uint32_t end) {
    uint32_t index = build->bvh->nodes.count;
    if (!KISH_PUSH(build->engine, build->bvh->nodes)) return false;
    build->bvh->nodes.items[index].place = place;
    uint32_t begins[4] = {begin}, ends[4] = {end};
    for (uint32_t count = 1; count < 4; count++) {
        uint32_t largest = 0;
        for (uint32_t i = 1; i < count; i++)
            largest = ends[i] - begins[i] > ends[largest] - begins[largest] ? i : largest;
        if (ends[largest] - begins[largest] <= LEAF_SIZE) break;
        ends[count] = ends[largest];
        begins[count] = ends[largest] = find_split(build->sorted.items, begins[largest], ends[largest]);
    }
    for (uint32_t i = 0; i < 4; i++) {
        BvhNode* node = &build->bvh->nodes.items[index];
        bool is_leaf = ends[i] - begins[i] <= LEAF_SIZE;
        node->first[i] = is_leaf ? begins[i] : build->bvh->nodes.count;
        node->count[i] = is_leaf ? (uint8_t)(ends[i] - begins[i]) : 0;
        if (!is_leaf && !add_node(build, index * 4 + i, begins[i], ends[i])) return false;
    }
    return true;
}

static void put_span(BvhNode* node, uint32_t child, BoxSpan span) {
    for (int axis = 0; axis < 3; axis++) {
        node->min[axis][child] = span.min[axis];
        node->max[axis][child] = span.max[axis];
    }
}

static BoxSpan span_at(const BvhNode* node, uint32_t child) {
    return (BoxSpan){{node->min[0][child], node->min[1][child], node->min[2][child]},
                     {node->max[0][child], node->max[1][child], node->max[2][child]}};
}

static BoxSpan span_around(const BvhNode* node) {
    BoxSpan span = kish_empty_span();
    for (uint32_t child = 0; child < 4; child++) span = kish_join_spans(span_at(node, child), span);
    return span;
}

static inline void fit_leaf(const Bvh* bvh, const BvhItems* items, BvhNode* node, uint32_t child) {
    BoxSpan span = kish_empty_span();
    for (uint32_t i = 0; i < node->count[child]; i++)
        span = kish_join_spans(items->span_of(items->context, bvh->order.items[node->first[child] + i]), span);
    put_span(node, child, span.min[0] <= span.max[0] ? kish_pad_span(span) : kish_empty_span());
}

static void fit_leaves(void* context, uint32_t begin, uint32_t end) {
    const Build* build = context;
    for (BvhNode* node = build->bvh->nodes.items + begin; begin++ < end; node++) {
        for (uint32_t child = 0; child < 4; child++) fit_leaf(build->bvh, build->items, node, child);
    }
}

static float area_of(BoxSpan span) {
    f32x4 size = kish_max4(span.max - span.min, (f32x4){0});
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

// Gives how many nodes a ray through the whole may expect to visit.
static float fit(Build* build) {
    Bvh* bvh = build->bvh;
    kish_parallel_for(build->engine, bvh->nodes.count, ITEMS_A_RANGE / 8, fit_leaves, build);
    double area = 0;
    for (uint32_t i = bvh->nodes.count; i--;) {
        BvhNode* node = &bvh->nodes.items[i];
        for (uint32_t child = 0; child < 4; child++) {
            if (node->count[child] || !node->first[child]) continue;
            BoxSpan span = span_around(&bvh->nodes.items[node->first[child]]);
            put_span(node, child, span);
            area += (double)area_of(span);
        }
    }
    return (float)area / (area_of(span_around(bvh->nodes.items)) + 1e-30F);
}

static kish_result fit_or_build(kish_engine* engine, Bvh* bvh, const BvhItems* items) {
    Build build = {engine, bvh, items};
    bvh->refits = 0;
    if (bvh->order.count == items->count && fit(&build) <= bvh->built_cost * 2) return KISH_OK;
    bvh->nodes.count = bvh->order.count = bvh->places.count = 0;
    bool built =
        sort_items(&build) && add_node(&build, 0, 0, items->count) && KISH_RESIZE(engine, bvh->order, items->count);
    for (uint32_t i = 0; i < bvh->order.count; i++) bvh->order.items[i] = build.sorted.items[i].value;
    kish_free(engine, build.sorted.items);
    if (!built) return kish_failure(engine);
    bvh->built_cost = fit(&build);
    return KISH_OK;
}

static void finish(kish_engine* engine, void* object) {
    kish_free(engine, ((Bvh*)object)->nodes.items);
    kish_free(engine, ((Bvh*)object)->order.items);
    kish_free(engine, ((Bvh*)object)->places.items);
}

kish_result kish_prepare_bvh(kish_engine* engine, Object** kept, const BvhItems* items, const Bvh** ready) {
    static const ObjectType TYPE = {KISH_TEXT("bounding volume hierarchy"), finish};
    *ready = NULL;
    if (items->count < ITEMS_WORTH_A_TREE) return KISH_OK;
    if (!*kept) *kept = kish_adopt(kish_create_object(engine, &TYPE, sizeof(Bvh)));
    Bvh* bvh = (Bvh*)*kept;
    if (!bvh) return kish_failure(engine);
    if (bvh->version != items->version) {
        bvh->version = items->version;
        bvh->tests = 0;
        bvh->is_fitted = false;
    }
    if (bvh->tests < (uint64_t)items->count * TESTS_WORTH_FITTING) return KISH_OK;
    if (!bvh->is_fitted) KISH_TRY(fit_or_build(engine, bvh, items));
    bvh->is_fitted = true;
    *ready = bvh;
    return KISH_OK;
}

void kish_charge_bvh(Object* kept, uint32_t tests) {
    if (kept) ((Bvh*)kept)->tests += tests;
}

static bool find_places(kish_engine* engine, Bvh* bvh) {
    if (!KISH_RESIZE(engine, bvh->places, bvh->order.count)) return false;
    for (uint32_t place = 0; place < bvh->nodes.count * 4; place++) {
        const BvhNode* node = &bvh->nodes.items[place / 4];
        for (uint32_t i = 0; i < node->count[place % 4]; i++)
            bvh->places.items[bvh->order.items[node->first[place % 4] + i]] = place;
    }
    return true;
}

void kish_refit_item(kish_engine* engine, Object* kept, const BvhItems* items, uint32_t item) {
    Bvh* bvh = (Bvh*)kept;
    if (!bvh || bvh->version != items->version || !bvh->is_fitted) return;
    // Fitting the whole now and then finds out when the moves have made the tree poor.
    bvh->is_fitted = ++bvh->refits < items->count / 4 && (bvh->places.count || find_places(engine, bvh));
    if (!bvh->is_fitted) return;
    BvhNode *nodes = bvh->nodes.items, *node = &nodes[bvh->places.items[item] / 4];
    fit_leaf(bvh, items, node, bvh->places.items[item] % 4);
    for (; node != nodes; node = &nodes[node->place / 4])
        put_span(&nodes[node->place / 4], node->place % 4, span_around(node));
}

typedef struct Waiting {
    uint32_t first, count;
    float distance;
} Waiting;

// Pushes the children that the ray enters, with the nearest on top. Gives the new top.
static Waiting* open_node(const BvhNode* node, const Ray* ray, float limit, Waiting* top) {
    f32x4 enters = {0}, leaves = enters + limit;
    for (int axis = 0; axis < 3; axis++) {
        bool rising = ray->inverse[axis] > 0;
        enters = kish_max4(((rising ? node->min : node->max)[axis] - ray->origin[axis]) * ray->inverse[axis], enters);
        leaves = kish_min4(((rising ? node->max : node->min)[axis] - ray->origin[axis]) * ray->inverse[axis], leaves);
    }
    i32x4 met = enters <= leaves * KISH_RAY_SLACK;
    Waiting* bottom = top;
    for (int child = 0; child < 4; child++) {
        if (!met[child] || !(node->first[child] | node->count[child])) continue;
        Waiting* place = top++;
        for (; place > bottom && place[-1].distance < enters[child]; place--) place[0] = place[-1];
        *place = (Waiting){node->first[child], node->count[child], enters[child]};
    }
    return top;
}

void kish_walk_bvh(const Bvh* bvh, const Ray* ray, const float* limit, void (*visit)(void* context, uint32_t item),
                   void* context) {
    Waiting stack[STACK_SIZE];
    for (Waiting* top = open_node(bvh->nodes.items, ray, *limit, stack); top > stack;) {
        Waiting next = *--top;
        if (next.distance > *limit * KISH_RAY_SLACK) continue;
        if (!next.count) top = open_node(&bvh->nodes.items[next.first], ray, *limit, top);
        for (uint32_t i = 0; i < next.count; i++) visit(context, bvh->order.items[next.first + i]);
    }
}
