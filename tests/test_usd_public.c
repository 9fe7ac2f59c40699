// Public USD files, if they are there.
#include "usd_stage.h"

#include <glob.h>

#define ASSETS SOURCE_DIR "/../shared/assets/"

static void need_assets(void) {
    need_plugin();
    if (access(ASSETS "usd", F_OK) != 0) skip();
}

static void every_public_file_is_drawn(void** state) {
    (void)state;
    need_assets();
    static const char FOLDER[] = ASSETS "usd";
    glob_t models, pictures;
    assert_int_equal(glob(ASSETS "usd/{,*/}*.usd?", GLOB_BRACE, NULL, &models), 0);
    assert_says(run_program(WORDS(KISH, "batch", FOLDER, "-o", ".", "--size", "96x96")), 0, "");
    assert_int_equal(glob("{,*/}*.png", GLOB_BRACE, NULL, &pictures), 0);
    assert_int_equal(pictures.gl_pathc, models.gl_pathc);
    for (size_t i = 0; i < pictures.gl_pathc; i++) {
        Picture picture = load_picture(pictures.gl_pathv[i]);
        if (rmse_from_blank(picture) < 5) fail_msg("%s is blank", pictures.gl_pathv[i]);
        free(picture.rgba);
    }
    globfree(&models), globfree(&pictures);
}

static void compare_twins(const char* usd, const char* gltf, const char* const* flags) {
    Picture pictures[2];
    for (int i = 0; i < 2; i++) {
        const char* words[16] = {KISH, "render", i ? gltf : usd, "--size", "128x128"};
        for (size_t k = 0; flags[k]; k++) words[5 + k] = flags[k];
        assert_says(run_program(words), 0, "");
        pictures[i] = load_picture("twin.png");
    }
    assert_true(rmse_from_blank(pictures[1]) > 10);
    double rmse = rmse_between(pictures[0], pictures[1]);
    if (rmse >= 1) fail_msg("%s is %.2f off", usd, rmse);
    free(pictures[0].rgba), free(pictures[1].rgba);
}

static void public_files_look_like_their_gltf_twins(void** state) {
    (void)state;
    need_assets();
    compare_twins(ASSETS "usd/RiggedFigure.usdz", ASSETS "models/RiggedFigure/RiggedFigure.glb",
                  WORDS("-o", "twin.png", "--time", "0.5"));
    compare_twins(ASSETS "usd/TextureCoordinateTest/TextureCoordinateTest.usda",
                  ASSETS "models/TextureCoordinateTest/TextureCoordinateTest.glb", WORDS("-o", "twin.png"));
    // Each has its format's default material, and those differ.
    compare_twins(ASSETS "usd/AnimatedTriangle.usdz", ASSETS "models/AnimatedTriangle/AnimatedTriangle.gltf",
                  WORDS("-o", "color.png", "--normals", "twin.png", "--time", "0.5"));
    // The USD file joins nine animations, and the glTF file plays one. Only the bottom row rests where they start.
    compare_twins(ASSETS "usd/InterpolationTest.usdz", ASSETS "models/InterpolationTest/InterpolationTest.glb",
                  WORDS("-o", "twin.png", "--time", "0", "--camera", "1.5,1.5,10", "--target", "0,-2.2,0"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_public_file_is_drawn),
        FOLDER_TEST(public_files_look_like_their_gltf_twins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
