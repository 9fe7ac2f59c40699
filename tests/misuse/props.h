// The objects that calls are tried on. Each is made when it is first needed, and put where a frame will use it.
#pragma once

#include "api.h"
#include "support.h"

extern Rig rig;

typedef struct Prop {
    const char *type, *name;
    uint64_t (*make)(void);
} Prop;

extern const Prop PROPS[];
extern const uint32_t PROP_COUNT;

// Writes the files that loaders are given into the current folder.
void write_prop_files(void);
extern const char* const PROP_FILES[];

// stage.c

// Its handle. It is made anew only after clear_stage().
uint64_t need(uint64_t (*make)(void));
#define NEED(kind, make) ((kish_##kind){need(make)})

// Takes over a handle of that type, and has frames show it.
void put_on_stage(const char* type, uint64_t id);
// One of those taken over, which may have ended by now, or 0.
uint64_t pick_from_stage(const char* type, uint32_t roll);
// Draws frames, and does all else that calls back. Gives the first failure of a frame.
kish_result run_stage(int frames);
// Ends all that it holds, oldest first or newest first.
void clear_stage(bool oldest_first);
// Ends only that one, and says whether there are so many.
bool end_on_stage(uint32_t index);

uint64_t surface(void), scene(void), box(void), pbr(void), standard(void), flat_sprites(void), post_task(void);
uint64_t geometry(void), texture(void), kept_target(void), shader(void), font(void), atlas(void), text_renderer(void);
uint64_t ground(void), nav_mesh(void), environment(void), offline_audio(void), physics(void), cube(void);
uint64_t hull(void), camera(void), sun(void);
