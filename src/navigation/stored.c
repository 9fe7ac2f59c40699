// A navigation mesh's stored form: a header, its links and its patches, all little-endian. Detour trusts its own data,
// so none of that is stored: it is derived from the patches, once they have been checked.
#include "base/memory.h"
#include "navigation/nav_mesh.h"

#include <string.h>

enum { VERSION = 1 };
static const char MAGIC[8] = "KISHNAV";

typedef struct Header {
    char magic[8];
    uint32_t version;
    uint32_t checksum; // of all that follows it
    uint32_t size;     // of the whole
    uint32_t link_count, patch_count;
    Grid grid;
} Header;

typedef struct StoredLink {
    kish_vec3 start, end;
    float radius;
    uint32_t bidirectional;
} StoredLink;

_Static_assert(sizeof(Header) == 100 && sizeof(StoredLink) == 32 && sizeof(Patch) == 36,
               "a change needs a new VERSION");

// FNV-1a
static uint32_t checksum_of(const uint8_t* bytes, size_t size) {
    uint32_t sum = 0x811C9DC5;
    for (size_t i = offsetof(Header, size); i < size; i++) sum = (sum ^ bytes[i]) * 0x01000193;
    return sum;
}

static uint8_t* append(uint8_t* out, const void* bytes, size_t size) {
    return (uint8_t*)memcpy(out, bytes, size) + size;
}

size_t kish_save_nav_mesh(kish_engine* engine, kish_nav_mesh handle, void* bytes, size_t capacity) {
    const NavMesh* mesh = kish_resolve_nav_mesh(engine, handle);
    if (!mesh) return 0;
    uint64_t size = sizeof(Header) + mesh->links.count * sizeof(StoredLink);
    for (uint32_t i = 0; i < mesh->tiles.count; i++) size += kish_patch_size(&mesh->grid, mesh->tiles.items[i].patch);
    if (size > UINT32_MAX || (bytes && size > capacity)) {
        KISH_FAIL(engine, KISH_ERROR_LIMIT, "the navigation mesh takes %llu bytes, which do not fit",
                  (unsigned long long)size);
        return 0;
    }
    if (!bytes) return (size_t)size;

    Header header = {"", VERSION, 0, (uint32_t)size, mesh->links.count, mesh->tiles.count, mesh->grid};
    memcpy(header.magic, MAGIC, sizeof MAGIC);
    uint8_t* out = append(bytes, &header, sizeof header);
    for (uint32_t i = 0; i < mesh->links.count; i++) {
        const kish_off_mesh_link* link = &mesh->links.items[i];
        out = append(out, &(StoredLink){link->start, link->end, link->radius, link->bidirectional}, sizeof(StoredLink));
    }
    for (uint32_t i = 0; i < mesh->tiles.count; i++) {
        out = append(out, mesh->tiles.items[i].patch, (size_t)kish_patch_size(&mesh->grid, mesh->tiles.items[i].patch));
    }
    header.checksum = checksum_of(bytes, header.size);
    memcpy(bytes, &header, sizeof header);
    return header.size;
}

static kish_result refuse(kish_engine* engine, size_t at, const char* flaw) {
    return KISH_FAIL(engine, KISH_ERROR_MALFORMED, "the navigation mesh, at byte %zu: %s", at, flaw);
}

static kish_result read_header(kish_engine* engine, const uint8_t* bytes, size_t size, Header* header) {
    if (!bytes || size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return KISH_FAIL(engine, KISH_ERROR_MALFORMED, "this is not one of Kish's navigation meshes");
    }
    memcpy(header, bytes, KISH_MIN(size, sizeof *header));
    if (size >= sizeof *header && header->version != VERSION) {
        return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "the navigation mesh is of version %u, not %d",
                         header->version, VERSION);
    }
    if (size < sizeof *header || size < header->size) {
        return KISH_FAIL(engine, KISH_ERROR_TRUNCATED, "the navigation mesh ends early, after %zu bytes", size);
    }
    if (size != header->size || header->checksum != checksum_of(bytes, size)) {
        return KISH_FAIL(engine, KISH_ERROR_MALFORMED, "the navigation mesh is damaged: its size or checksum is wrong");
    }
    if (header->link_count > MAX_LINKS || header->link_count * sizeof(StoredLink) > size - sizeof *header ||
        !header->patch_count) {
        return refuse(engine, offsetof(Header, link_count), KISH_TEXT("a count is out of range"));
    }
    const char* flaw = kish_grid_flaw(&header->grid);
    return flaw ? refuse(engine, offsetof(Header, grid), flaw) : KISH_OK;
}

static kish_result read_patch(kish_engine* engine, NavMesh* mesh, const uint8_t* bytes, size_t size, size_t* at) {
    Patch start = {0};
    memcpy(&start, bytes + *at, KISH_MIN(size - *at, sizeof start));
    uint64_t patch_size = kish_patch_size(&mesh->grid, &start);
    if (patch_size > size - *at) return refuse(engine, *at, KISH_TEXT("a tile runs past the end"));
    Tile* tile = KISH_PUSH(engine, mesh->tiles);
    if (!tile || !(tile->patch = kish_allocate(engine, (size_t)patch_size))) return kish_failure(engine);
    const char* flaw = kish_patch_flaw(&mesh->grid, memcpy(tile->patch, bytes + *at, (size_t)patch_size));
    if (!flaw && mesh->tiles.count > 1 && kish_order_of(tile[-1].patch) >= kish_order_of(tile->patch)) {
        flaw = KISH_TEXT("a tile is out of order");
    }
    if (flaw) return refuse(engine, *at, flaw);
    *at += (size_t)patch_size;
    return KISH_OK;
}

kish_result kish_restore_nav_mesh(kish_engine* engine, NavMesh* mesh, const void* bytes, size_t size) {
    Header header = {0};
    KISH_TRY(read_header(engine, bytes, size, &header));
    mesh->grid = header.grid;
    size_t at = sizeof header;
    for (uint32_t i = 0; i < header.link_count; i++, at += sizeof(StoredLink)) {
        StoredLink stored;
        memcpy(&stored, (const uint8_t*)bytes + at, sizeof stored);
        kish_off_mesh_link* link = KISH_PUSH(engine, mesh->links);
        if (!link) return kish_failure(engine);
        *link = (kish_off_mesh_link){stored.start, stored.end, stored.radius, stored.bidirectional};
        const char* flaw = kish_link_flaw(&mesh->grid, link);
        if (flaw) return refuse(engine, at, flaw);
    }
    for (uint32_t i = 0; i < header.patch_count; i++) KISH_TRY(read_patch(engine, mesh, bytes, size, &at));
    return at == size ? kish_open_nav_mesh(engine, mesh) : refuse(engine, at, KISH_TEXT("more follows its last tile"));
}

kish_nav_mesh kish_create_nav_mesh_from_bytes(kish_engine* engine, const void* bytes, size_t size) {
    NavMesh* mesh = kish_create_object(engine, &kish_nav_mesh_type, sizeof *mesh);
    return mesh ? kish_end_nav_mesh(engine, mesh, kish_restore_nav_mesh(engine, mesh, bytes, size))
                : (kish_nav_mesh){0};
}
