// What the manual's fragments take as given. A fragment may declare any of these names again.
#pragma once

#include <kish/audio.h>
#include <kish/behavior.h>
#include <kish/csg.h>
#include <kish/kish.h>
#include <kish/navigation.h>
#include <kish/physics.h>
#include <kish/text.h>
#include <stdio.h>
#include <stdlib.h>

extern kish_engine* engine;
extern kish_surface surface, window;
extern kish_scene scene;
extern kish_node node, root, model, camera, ground, sun, box, sphere;
extern kish_node car, character, city, door_mesh, dragged, flag, level, security_camera, tree, wall_mesh;
extern kish_material material;
extern kish_texture texture;
extern kish_environment room;
extern kish_animation_group walk, wave, bow;
extern kish_shader_source source;

extern uint32_t width, height, first, count;
extern uint64_t budget;
extern float x, y, rise, seconds, delta_seconds, start_seconds, speed;
extern kish_vec3 position, start, goal;
extern kish_ray ray;
extern kish_hit hit;

extern uint8_t rgba[];
extern float depths[], samples[], speeds[];
extern kish_mat4 matrices[], one_more;
extern kish_color4 colors[];

extern void* app;
void show_progress(kish_engine* engine, float fraction, void* user);
void frame_it(kish_engine* engine, kish_result result, void* user);
