// What a gallery scene is given. Each file in scenes/ defines build_NAME, and serves as an example, a picture test
// and a benchmark, natively and in the browser. A scene checks no errors: its host asks the engine afterwards.
#pragma once

#include <kish/kish.h>

typedef struct Gallery {
    kish_engine* engine;
    kish_scene scene;
    uint32_t count; // how many things a benchmark wants, or 0 for the scene's own number
} Gallery;

typedef struct GalleryScene {
    const char* name;
    void (*build)(const Gallery* gallery);
} GalleryScene;

// The build lists the scenes in GALLERY_SCENES, and says where their files are.
#include "gallery_config.h"

#define GALLERY_DECLARE(name, build) void build(const Gallery* gallery);
GALLERY_SCENES(GALLERY_DECLARE)

// A file in examples/assets, and one of the public models, which are not part of the project.
#define ASSET(path) GALLERY_ASSETS "/" path
#define PUBLIC_ASSET(path) GALLERY_PUBLIC_ASSETS "/" path
// One of the toolchain's fonts. List it in web/site.mjs too.
#define FONT(name) GALLERY_FONTS "/" name

#define PI 3.14159265F
