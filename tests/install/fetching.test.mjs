// A project that fetches Kish from a git repository, and then installs it. The repository has one more module.
import assert from "node:assert/strict";
import { appendFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import * as it from "./support.mjs";

const prefix = join(it.work, "moved prefix");
let build;

function makeRepository() {
    const cwd = join(it.work, "kish");
    for (const path of ["CMakeLists.txt", "LICENSE", "cli", "cmake", "include", "src"]) it.copy(path, join(cwd, path));
    it.copy("tests/install/module/sample.c", join(cwd, "src/sample/sample.c"));
    appendFileSync(join(cwd, "cmake/modules.cmake"), "kish_add_module(sample LIBRARIES ZLIB::ZLIB)\n");
    it.run("git", ["init", "--initial-branch=main"], { cwd });
    it.run("git", ["add", "."], { cwd });
    it.run("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", "Kish"], { cwd });
    return `file://${cwd}`;
}

before(() => {
    it.copy("examples/model_to_png.c");
    build = it.buildProject(it.copy("tests/install/fetching"), "fetching", {
        CMAKE_PREFIX_PATH: it.TOOLCHAIN,
        KISH_URL: makeRepository(),
        KISH_INSTALL: "ON",
        KISH_BUILD_PROGRAMS: "ON",
        CMAKE_INSTALL_LIBDIR: "lib",
    });
    it.run("cmake", ["--install", build, "--prefix", join(it.work, "prefix")]);
    renameSync(join(it.work, "prefix"), prefix);
});

test("a project of C alone draws a model", () => it.assertIsTheExample(join(build, "app")));

test("the installed command does too, after its prefix has moved", () => {
    it.assertIsTheCommand(join(prefix, "bin/kish"));
    assert.doesNotMatch(
        it.run("readelf", ["-d", join(prefix, "bin/kish")]),
        /PATH.*(\[:|::|:\])/,
        "the current folder",
    );
});

test("a module is a component, a pkg-config package and part of the shared library, and no part of the core", () => {
    const project = it.copy("tests/install/module");
    const found = it.buildProject(project, "module", { CMAKE_PREFIX_PATH: prefix, WANTED: "sample" });
    const programs = ["kish", "kish-sample-static"].map((name) =>
        it.buildWithPkgConfig(prefix, name, join(project, "main.c")),
    );
    for (const program of [join(found, "app"), ...programs]) assert.equal(it.runBare(program), "cbf43926\n");
    assert.ok(!it.run("nm", [join(prefix, "lib/libkish.a")]).includes("kish_sample_checksum"));
});

test("a module that lacks its library is left out with a warning, unless all are required", () => {
    const configure = (required) => {
        const variables = { CMAKE_PREFIX_PATH: it.TOOLCHAIN, RECAST_SOURCE_DIR: "OFF", KISH_REQUIRE_MODULES: required };
        return it.attempt("cmake", it.configuring(it.ROOT, "without-recast", variables));
    };
    const [lenient, strict] = ["OFF", "ON"].map(configure);
    assert.equal(lenient.status, 0);
    assert.match(lenient.output, /navigation module is left out/);
    assert.notEqual(strict.status, 0);
    assert.match(strict.output, /navigation module lacks its library/);
});

test("a component that there is not is refused by name", () => {
    const variables = { CMAKE_PREFIX_PATH: prefix, WANTED: "teleport" };
    const { status, output } = it.attempt("cmake", it.configuring(it.copy("tests/install/module"), "none", variables));
    assert.notEqual(status, 0);
    assert.match(output.replaceAll(/\s+/g, " "), /no component teleport: there are only static, shared, .*sample/);
});
