// The conda package, built from the recipe and installed into a new environment.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { blank, readPng, rmse } from "../../tools/png.mjs";
import * as it from "./support.mjs";

const prefix = join(it.work, "environment");
const kish = join(prefix, "bin/kish");

before(() => {
    const channel = join(it.work, "channel");
    it.run("make", ["-C", it.ROOT, "package", `CHANNEL=${channel}`]);
    const file = join(it.work, "environment.yml");
    writeFileSync(file, `channels: ["file://${channel}", conda-forge, nodefaults]\ndependencies: [kish]\n`);
    it.run(join(it.ROOT, "tools/create-toolchain"), [file, prefix]);
});

test("the command draws with no variables set, on the package's own lavapipe", () => {
    it.assertIsTheCommand(kish);
    const desktop = { XDG_DATA_DIRS: "/nowhere", XDG_CONFIG_DIRS: "/nowhere", LD_DEBUG: "files" };
    const words = ["render", it.MODEL, "-o", "desktop.png", "--size", "32x32", "--adapter", "software"];
    const { status, output } = it.attempt(kish, words, { env: desktop });
    assert.equal(status, 0);
    assert.ok(output.includes(`${prefix}/lib/libvulkan_lvp.so`));
    assert.ok(!output.includes(".toolchain"));
});

test("it has the decoders", () => {
    it.assertIsTheCommand(kish, it.copy("examples/assets/shells.glb"));
    assert.ok(!readFileSync(kish).includes("has no KTX transcoder"));
});

test("the package has the project's version, the manual page and the completions", () => {
    const [, version] = readFileSync(join(it.ROOT, "packaging/recipe.yaml"), "utf8").match(/^ {2}version: (.*)$/m);
    assert.equal(it.runBare(kish, "--version").split(/\s+/)[1], version);
    for (const [path, ...words] of [
        ["man/man1/kish.1", "manual"],
        ["bash-completion/completions/kish", "completion", "bash"],
        ["zsh/site-functions/_kish", "completion", "zsh"],
        ["fish/vendor_completions.d/kish.fish", "completion", "fish"],
    ]) {
        assert.equal(readFileSync(join(prefix, "share", path), "utf8"), it.runBare(kish, ...words));
    }
});

test("find_package gives the static and the shared library", () => {
    it.copy("examples/model_to_png.c");
    const build = it.buildProject(it.copy("tests/install/finding"), "finding", { CMAKE_PREFIX_PATH: prefix });
    for (const kind of ["static", "shared"]) {
        assert.equal(it.linksSharedKish(join(build, kind)), kind === "shared");
        it.assertIsTheExample(join(build, kind));
    }
});

test("so does pkg-config", () => {
    for (const name of ["kish", "kish-static"]) {
        const program = it.buildWithPkgConfig(prefix, name, it.copy("examples/model_to_png.c"));
        assert.equal(it.linksSharedKish(program), name === "kish");
        it.assertIsTheExample(program);
    }
});

test("the window examples build by themselves", () => {
    const variables = { CMAKE_PREFIX_PATH: `${prefix};${it.TOOLCHAIN}` };
    const build = it.buildProject(it.copy("examples/embedding"), "hosts", variables);
    assert.ok(existsSync(join(build, "kish-in-sdl")) && existsSync(join(build, "kish-in-glfw")));
});

test("Python drives the shared library, and hears of a failure", () => {
    const script = [it.copy("examples/embedding/turntable.py"), join(prefix, "lib/libkish.so")];
    assert.equal(it.run("python3", [...script, it.MODEL, "."]).match(/covers [1-9]\d?%/g).length, 4);
    const [front, side] = [0, 1].map((view) => readPng(join(it.work, `view-${view}.png`)));
    assert.ok(rmse(front, blank(front)) > 10 && rmse(side, blank(side)) > 10 && rmse(front, side) > 10);

    const { status, output } = it.attempt("python3", [...script, "absent.glb", "."]);
    assert.equal(status, 1);
    assert.match(output, /^absent\.glb: /);
});
