// Cubes from six images, whose names differ only in px, nx, py, ny, pz and nz.
#include "base/memory.h"
#include "load/json_reader.h"
#include "load/texture/texture_load.h"

#include <string.h>

typedef struct FacesLoad {
    TextureLoad texture;
    char* uris;
    const Fetch* faces[CUBE_FACES];
} FacesLoad;

static bool is_plain(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' || c == '_' ||
           c == '-';
}

// A file's name as a relative URI, which takes up to three times the room.
static void escape(const char* name, char* uri) {
    for (; *name; name++) {
        if (is_plain(*name)) {
            *uri++ = *name;
        } else {
            *uri++ = '%';
            *uri++ = "0123456789ABCDEF"[(uint8_t)*name >> 4];
            *uri++ = "0123456789ABCDEF"[*name & 15];
        }
    }
}

static void request_others(Load* load) {
    FacesLoad* cube = (FacesLoad*)load;
    const char* name = load->path;
    for (const char* at = name; *at; at++) {
        if (*at == '/') name = at + 1;
    }
    size_t room = strlen(name) * 3 + 1;
    cube->uris = kish_allocate_for(load, CUBE_FACES, room);
    cube->faces[0] = load->file;
    for (uint32_t face = 1; face < CUBE_FACES && !load->result; face++) {
        char *uri = cube->uris + face * room, *mark = NULL;
        escape(name, uri);
        for (char* at = uri; *at; at++) {
            if (at[0] == 'p' && at[1] == 'x') mark = at;
        }
        if (!mark) {
            KISH_FAIL_AT(load, NULL, KISH_ERROR_INVALID_ARGUMENT,
                         "name a cube by its +X face, with \"px\" in the file's name");
            return;
        }
        mark[0] = "pn"[face % 2];
        mark[1] = "xyz"[face / 2];
        cube->faces[face] = kish_request(load, kish_start_image_fetch, NULL, uri, NULL, 0);
    }
}

static void upload(Load* load) {
    const Fetch* const* faces = ((FacesLoad*)load)->faces;
    uint32_t size = faces[0]->width;
    for (uint32_t i = 0; i < CUBE_FACES; i++) {
        if (faces[i]->width == size && faces[i]->height == size) continue;
        KISH_MALFORMED(load, NULL, "the face %c%c is %u x %u, not %u x %u", "pn"[i % 2], "xyz"[i / 2], faces[i]->width,
                       faces[i]->height, size, size);
        return;
    }
    kish_check_load(load,
                    kish_fill_layers(load->engine, kish_target_of(load), faces, CUBE_FACES, KISH_COLOR_SPACE_LINEAR));
    kish_announce_arrival(load->engine);
}

static void finish(Load* load) {
    kish_free(load->engine, ((FacesLoad*)load)->uris);
}

static const LoadType FACES = {sizeof(FacesLoad), kish_start_image_fetch, {request_others, upload}, finish};

kish_cube_texture kish_start_loading_cube_texture(kish_engine* engine, const char* path,
                                                  const kish_load_options* options) {
    return (kish_cube_texture){kish_target_id(kish_start_cube_load(engine, &FACES, path, options))};
}

kish_cube_texture kish_load_cube_texture(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_cube_texture){kish_complete_load(kish_start_cube_load(engine, &FACES, path, options))};
}
