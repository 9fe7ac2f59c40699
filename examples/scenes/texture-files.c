// Textures in the containers that are made for GPUs: KTX 2 with ETC1S, UASTC and raw texels, Basis, DDS and KTX 1.
#include "props.h"

void build_texture_files(const Gallery* gallery) {
    static const char* const PATHS[] = {
        PUBLIC_ASSET("textures/ktx2/color_grid_basis.ktx2"),
        PUBLIC_ASSET("textures/ktx2/color_grid_uastc_zstd.ktx2"),
        PUBLIC_ASSET("textures/ktx2/ktx_document_basis.ktx2"),
        PUBLIC_ASSET("textures/ktx2/ktx_document_uastc_rdo4_zstd5.ktx2"),
        PUBLIC_ASSET("textures/ktx2/rgba-reference-u.ktx2"),
        PUBLIC_ASSET("textures/basis/color_grid.basis"),
        PUBLIC_ASSET("textures/dds/playcanvas.dds"),
        PUBLIC_ASSET("textures/ktx1/orient-down-metadata.ktx"),
    };
    static const float REPEATS[] = {0.25F, 0.25F, 1, 1, -1, 0.25F, 1, 1}; // the fifth is stored upside down
    add_orbit_camera(gallery, -1.65F, 1.5F, 3.4F);
    for (int i = 0; i < 8; i++) {
        kish_texture texture = kish_start_loading_any_texture(gallery->engine, PATHS[i], KISH_COLOR_SPACE_SRGB, NULL);
        add_screen(gallery, i, (kish_map){texture, {.anisotropy = 1}}, REPEATS[i]);
    }
}
