// Sprites: rectangles that show an atlas's frames. A layer draws many together. A task shows it in 2D, and a
// node in a scene. See docs/sprites.md.
#pragma once

#include "frame_graph.h"
#include "scene.h"
#include "shader_material.h"
#include "sprite_atlas.h"

// It is shared, as a material is.
// clang-format off
typedef struct kish_sprite_layer { uint64_t id; } kish_sprite_layer;
// clang-format on

enum { KISH_MAX_SPRITES = 2000000, KISH_NO_SPRITE = -1 }; // the first is for one layer

// A layer's camera in 2D.
typedef struct kish_sprite_view {
    float x, y;     // the layer's point that is at the viewport's top left corner
    float zoom;     // above 0
    float rotation; // radians, clockwise about that corner
} kish_sprite_view;

typedef struct kish_sprite_layer_def {
    kish_cookie cookie;
    kish_atlas atlas;
    kish_blend_mode blend; // default alpha
    float alpha_cutoff;    // texels whose alpha is below it are not drawn; default 0. Cut-outs want no blending.
    float opacity;         // from 0 to 1; default 1
    bool visible;          // default true
    float speed;           // a factor on its animations' time; default 1

    // In 2D.
    kish_sprite_view view; // default at zero, with a zoom of 1
    int32_t order;         // among a task's layers, lower first; default 0
    bool sorts_by_y;       // lower sprites cover higher ones; default false, where later ones cover earlier ones

    // In a scene.
    kish_depth_test depth_test;   // default nearer or equal
    kish_depth_write depth_write; // default unless blended
    bool fog;                     // the scene's fog applies to billboards; default true
} kish_sprite_layer_def;

// Bits of a sprite's `flags`.
typedef enum kish_sprite_flags {
    KISH_SPRITE_FLIP_X = 1,
    KISH_SPRITE_FLIP_Y = 2,
    KISH_SPRITE_HIDDEN = 4,
    KISH_SPRITE_UNPICKABLE = 8,
} kish_sprite_flags;

// What few sprites need. A layer stores none until one is not zero.
typedef struct kish_sprite_extras {
    float uv_offset[2];   // in shares of the texture, for scrolling
    float pivot_shift[2]; // added to the frame's pivot
    float values[4];      // for a shader of your own
} kish_sprite_extras;

// In 2D, lengths are points, and y goes down. For billboards they are the node's units.
typedef struct kish_sprite_def {
    kish_cookie cookie;
    kish_vec3 position;  // of its pivot; default zero
    float rotation;      // radians, clockwise as it is seen; default 0
    float width, height; // default -1: any value below 0 takes the frame's size in pixels
    kish_color4 color;   // an sRGB factor from 0 to 1, kept in 8 bits; default white
    uint32_t frame;      // default 0
    uint32_t flags;      // kish_sprite_flags; default none
    kish_sprite_extras extras;
} kish_sprite_def;

// The two halves of a sprite as they are stored. Each is uploaded only where it has been edited.
typedef struct kish_sprite_place {
    float x, y, z, rotation;
} kish_sprite_place;

// As the fields of those names in kish_sprite_def.
typedef struct kish_sprite_look {
    float width, height;
    uint8_t color[4];
    uint16_t frame, flags;
} kish_sprite_look;

// It has no sprites, and shows nowhere until a task or a node takes it.
KISH_API kish_sprite_layer_def kish_default_sprite_layer_def(void);
KISH_API kish_sprite_layer kish_create_sprite_layer(kish_engine* engine, const kish_sprite_layer_def* def);
KISH_API kish_result kish_set_sprite_layer(kish_engine* engine, kish_sprite_layer layer,
                                           const kish_sprite_layer_def* def);
KISH_API kish_sprite_layer_def kish_get_sprite_layer(kish_engine* engine, kish_sprite_layer layer);
// It lasts while a task or a node shows it.
KISH_API kish_result kish_release_sprite_layer(kish_engine* engine, kish_sprite_layer layer);

// Sprites go by their index in the layer. Adding gives the first new one's, or KISH_NO_SPRITE on failure.
KISH_API kish_sprite_def kish_default_sprite_def(void);
KISH_API int32_t kish_add_sprite(kish_engine* engine, kish_sprite_layer layer, const kish_sprite_def* def);
// Adds that many alike.
KISH_API int32_t kish_add_sprites(kish_engine* engine, kish_sprite_layer layer, const kish_sprite_def* def,
                                  uint32_t count);
// All of one sprite.
KISH_API kish_result kish_set_sprite(kish_engine* engine, kish_sprite_layer layer, int32_t index,
                                     const kish_sprite_def* def);
KISH_API kish_sprite_def kish_get_sprite(kish_engine* engine, kish_sprite_layer layer, int32_t index);
// Its position alone.
KISH_API kish_result kish_move_sprite(kish_engine* engine, kish_sprite_layer layer, int32_t index, kish_vec3 position);
// The last sprite takes its index.
KISH_API kish_result kish_remove_sprite(kish_engine* engine, kish_sprite_layer layer, int32_t index);
// Removes all but the first `count`.
KISH_API kish_result kish_trim_sprites(kish_engine* engine, kish_sprite_layer layer, uint32_t count);
// Hidden ones too.
KISH_API uint32_t kish_count_sprites(kish_engine* engine, kish_sprite_layer layer);

// The layer's own storage from `first` on, to read and write until the next call of Kish's; NULL on failure. Nothing
// checks what you write: a sprite with a NaN, or with a frame that the atlas lacks, is not drawn.
KISH_API kish_sprite_place* kish_edit_sprite_places(kish_engine* engine, kish_sprite_layer layer, int32_t first,
                                                    uint32_t count);
KISH_API kish_sprite_look* kish_edit_sprite_looks(kish_engine* engine, kish_sprite_layer layer, int32_t first,
                                                  uint32_t count);

// An id names a sprite whatever becomes of its index. It is never 0, which the first gives on failure. The second
// gives KISH_NO_SPRITE, with no error, once the sprite has been removed.
KISH_API uint64_t kish_get_sprite_id(kish_engine* engine, kish_sprite_layer layer, int32_t index);
KISH_API int32_t kish_find_sprite(kish_engine* engine, kish_sprite_layer layer, uint64_t id);

// `index` is the sprite's at that moment.
typedef void (*kish_sprite_fn)(kish_engine* engine, kish_sprite_layer layer, int32_t index, void* user);

typedef struct kish_sprite_animation_def {
    kish_cookie cookie;
    uint32_t from, to;     // the first and the last frame, in either order; default 0
    float frame_seconds;   // how long each is shown; default 0.1
    bool loops;            // default true
    bool removes_sprite;   // at its end, after the callback; default false
    kish_sprite_fn on_end; // it may change anything; default none
    void* user;
} kish_sprite_animation_def;

// It replaces the sprite's earlier one, and plays with each frame of the engine.
KISH_API kish_sprite_animation_def kish_default_sprite_animation_def(void);
KISH_API kish_result kish_play_sprite(kish_engine* engine, kish_sprite_layer layer, int32_t index,
                                      const kish_sprite_animation_def* def);
// It keeps its frame, and nothing is called.
KISH_API kish_result kish_stop_sprite(kish_engine* engine, kish_sprite_layer layer, int32_t index);
// From kish_play_sprite() until it ends or is stopped.
KISH_API bool kish_is_sprite_playing(kish_engine* engine, kish_sprite_layer layer, int32_t index);

typedef struct kish_sprite_task_def {
    kish_cookie cookie;
    const char* name; // for errors and timings; default "sprites"
    kish_output output;
    bool clears;             // default false: it draws over all else in its output, post-processing included
    kish_color4 clear_color; // sRGB; default black
} kish_sprite_task_def;

// A task that draws layers in 2D. It needs no scene.
KISH_API kish_sprite_task_def kish_default_sprite_task_def(void);
KISH_API kish_task kish_create_sprite_task(kish_engine* engine, const kish_sprite_task_def* def);
KISH_API kish_result kish_set_sprite_task(kish_engine* engine, kish_task task, const kish_sprite_task_def* def);
// Layers of equal order are drawn as they were added. Adding one again changes nothing.
KISH_API kish_result kish_add_sprite_layer(kish_engine* engine, kish_task task, kish_sprite_layer layer);
// The task no longer draws it.
KISH_API kish_result kish_remove_sprite_layer(kish_engine* engine, kish_task task, kish_sprite_layer layer);
// As kish_on_before_render, for each frame in which the task is enabled.
KISH_API kish_listener kish_on_before_sprites(kish_engine* engine, kish_task task, kish_frame_fn callback, void* user);

typedef struct kish_billboard_def {
    kish_cookie cookie;
    kish_vec3 axis; // in the node's space: they stay upright along it; default zero, to face the camera fully
    bool sorted;    // where the blending needs it, they are drawn far to near for each camera; default true
} kish_billboard_def;

// A mesh that shows the layer's sprites in its own space, turned to each camera. Its clones share the layer.
KISH_API kish_billboard_def kish_default_billboard_def(void);
KISH_API kish_node kish_create_billboards(kish_engine* engine, kish_sprite_layer layer, const kish_billboard_def* def);
// A mesh that shows the layer in 2D among a scene's meshes. A sprite's z is its depth, from 0 at the near plane to 1 at
// the far plane, as kish_project_to_sprite gives it.
KISH_API kish_node kish_create_depth_sprites(kish_engine* engine, kish_sprite_layer layer);
// Where the scene's camera shows a point of the world: x and y in points, and the depth. That is outside 0 to 1 for a
// point that is not between the planes.
KISH_API kish_vec3 kish_project_to_sprite(kish_engine* engine, kish_scene scene, kish_vec3 point);

// From points of the viewport to the layer's own, through its view, and back. They leave z alone.
KISH_API kish_vec3 kish_screen_to_layer(kish_engine* engine, kish_sprite_layer layer, kish_vec3 point);
KISH_API kish_vec3 kish_layer_to_screen(kish_engine* engine, kish_sprite_layer layer, kish_vec3 point);

typedef struct kish_sprite_hit {
    int32_t index; // KISH_NO_SPRITE for a miss
    float u, v;    // shares of its rectangle, from the top left
} kish_sprite_hit;

// The topmost sprite whose rectangle holds that point of the viewport, in 2D. kish_pick finds billboards.
KISH_API kish_sprite_hit kish_pick_sprite(kish_engine* engine, kish_sprite_layer layer, float x, float y);

// A flaw gives KISH_ERROR_SHADER, with a message that starts "NAME:LINE: ".
KISH_API kish_shader kish_create_sprite_shader(kish_engine* engine, const kish_shader_source* source);
// The uniforms of the same name, type and length as in the layer's earlier shader keep their values.
KISH_API kish_result kish_set_sprite_shader(kish_engine* engine, kish_sprite_layer layer, kish_shader shader);
// Back to the usual look.
KISH_API kish_result kish_remove_sprite_shader(kish_engine* engine, kish_sprite_layer layer);
// Borrowed from the layer. kish_set_shader_float and the like set its shader's uniforms.
KISH_API kish_material kish_get_sprite_material(kish_engine* engine, kish_sprite_layer layer);
