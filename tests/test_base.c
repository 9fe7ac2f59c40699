// The containers and the workers under the engine.
#include "base/error.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "gpu/heap.h"
#include "random.h"
#include "support.h"

#include <string.h>

static void sorting_is_ordered_and_stable(void** state) {
    Rig* rig = *state;
    SortItems items = {0};
    uint64_t seed = 1;
    assert_true(KISH_RESIZE(rig->engine, items, 5000));
    for (uint32_t i = 0; i < items.count; i++)
        items.items[i] = (SortItem){(uint64_t)(next_random(&seed) % 7) << 61 | next_random(&seed) % 300, i};
    assert_true(kish_sort(rig->engine, &items));
    for (uint32_t i = 1; i < items.count; i++) {
        SortItem a = items.items[i - 1], b = items.items[i];
        assert_true(a.key < b.key || (a.key == b.key && a.value < b.value));
    }
    kish_free(rig->engine, items.items);
}

static void count_release(void* object) {
    ++*(int*)object;
}

static void a_cache_keeps_its_entries_as_it_grows(void** state) {
    Rig* rig = *state;
    Cache cache = {0};
    int releases = 0;
    for (uint64_t key = 0; key < 500; key++) {
        CacheEntry* entry = kish_look_up(rig->engine, &cache, key << 5);
        assert_null(entry->object);
        kish_fill_entry(&cache, entry, &releases, count_release);
    }
    for (uint64_t key = 0; key < 500; key++) assert_int_equal(kish_look_up(rig->engine, &cache, key << 5)->order, key);
    kish_clear_cache(rig->engine, &cache);
    assert_int_equal(releases, 500);
}

static void a_heap_under_churn_neither_overlaps_nor_grows(void** state) {
    Rig* rig = *state;
    Heap heap = {.mirror.usage = (uint32_t)WGPUBufferUsage_Vertex};
    Block blocks[200] = {0};
    uint64_t seed = 2;
    uint32_t most_used = 0, largest = 0;
    for (int round = 0; round < 40000; round++) {
        uint32_t index = next_random(&seed) % 200;
        Block* block = &blocks[index];
        for (uint32_t at = 0; at < block->size; at += 16)
            assert_int_equal(heap.mirror.bytes.items[block->offset + at], index);
        kish_return_block(rig->engine, &heap, block);
        assert_ok(
            rig, kish_take_block(rig->engine, &heap, 1 + next_random(&seed) % (16U << next_random(&seed) % 10), block));
        memset(kish_touch_block(&heap, *block), (int)index, block->size);
        most_used = KISH_MAX(most_used, heap.used_bytes);
        largest = KISH_MAX(largest, heap.mirror.bytes.count);
    }
    assert_true(largest < most_used * 3);
    for (int i = 0; i < 200; i++) kish_return_block(rig->engine, &heap, &blocks[i]);
    assert_null(heap.mirror.bytes.items);
}

static void a_mirror_merges_near_changes_and_skips_the_rest(void** state) {
    Rig* rig = *state;
    Mirror mirror = {.usage = (uint32_t)WGPUBufferUsage_Vertex};
    assert_true(kish_resize_mirror(rig->engine, &mirror, (uint64_t)MIRROR_PAGE_SIZE * 1000));
    assert_ok(rig, kish_flush_mirror(rig->engine, &mirror));
    kish_gpu(rig->engine)->stats = (kish_stats){0};
    kish_touch_mirror(&mirror, 0, 4);
    kish_touch_mirror(&mirror, MIRROR_PAGE_SIZE * 2, 4);
    kish_touch_mirror(&mirror, MIRROR_PAGE_SIZE * 900 - 2, 4);
    assert_ok(rig, kish_flush_mirror(rig->engine, &mirror));
    assert_ok(rig, kish_flush_mirror(rig->engine, &mirror));
    assert_int_equal(kish_get_stats(rig->engine).buffer_writes, 2);
    assert_int_equal(kish_get_stats(rig->engine).bytes_uploaded, MIRROR_PAGE_SIZE * 5);

    assert_false(kish_resize_mirror(rig->engine, &mirror, 1ULL << 40));
    assert_error(rig, KISH_ERROR_LIMIT, "limit");
    kish_free_mirror(rig->engine, &mirror);
}

static void count_visits(void* context, uint32_t begin, uint32_t end) {
    for (uint32_t i = begin; i < end; i++) ((uint8_t*)context)[i]++;
}

static void parallel_ranges_cover_each_item_once(void** state) {
    (void)state;
    for (int32_t workers = 0; workers <= 4; workers += 4) {
        kish_engine_def def = kish_default_engine_def();
        def.worker_count = workers;
        Rig rig;
        open_rig(&rig, &def);
        uint8_t visits[10007] = {0};
        for (uint32_t grain = 1; grain <= 200; grain++)
            kish_parallel_for(rig.engine, sizeof visits, grain * grain, count_visits, visits);
        for (size_t i = 0; i < sizeof visits; i++) assert_int_equal(visits[i], 200);
        close_rig(&rig);
    }
}

static void a_message_is_utf8_however_it_is_cut(void** state) {
    Rig* rig = *state;
    const char* message = kish_get_error(rig->engine)->message;
    kish_record_formatted(rig->engine, KISH_ERROR_IO, "%.3s|caf\xE9|\xC0\x80|\xED\xA0\x80|€😀", "éé");
    assert_string_equal(message, "é\uFFFD|caf\uFFFD|\uFFFD\uFFFD|\uFFFD\uFFFD\uFFFD|€😀");

    char path[1200] = "";
    for (size_t i = 0; i + 2 < sizeof path; i += 2) path[i] = "é"[0], path[i + 1] = "é"[1];
    kish_record_formatted(rig->engine, KISH_ERROR_IO, "%s", path);
    assert_int_equal(strlen(message), 1022);
    kish_clear_error(rig->engine);
    kish_load_gltf(rig->engine, path, NULL);
    assert_memory_equal(message + 508, "é: ", 4);
    kish_clear_error(rig->engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(sorting_is_ordered_and_stable),
        RIG_TEST(a_cache_keeps_its_entries_as_it_grows),
        RIG_TEST(a_heap_under_churn_neither_overlaps_nor_grows),
        RIG_TEST(a_mirror_merges_near_changes_and_skips_the_rest),
        RIG_TEST(a_message_is_utf8_however_it_is_cut),
        cmocka_unit_test(parallel_ranges_cover_each_item_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
