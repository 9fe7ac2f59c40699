// What the tests of installing share. They work in a folder outside the checkout, with a user's own tools.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { blank, readPng, rmse } from "../../tools/png.mjs";

export const ROOT = join(import.meta.dirname, "../..");
export const TOOLCHAIN = join(ROOT, ".toolchain/native");

export const work = mkdtempSync(join(tmpdir(), "kish-install-"));
after(() => rmSync(work, { recursive: true }));

/** A copy of one of the checkout's files or folders. */
export function copy(path, to = join(work, path)) {
    cpSync(join(ROOT, path), to, { recursive: true });
    return to;
}

export const MODEL = copy("examples/assets/knot.glb");

export function attempt(program, words, options) {
    const { status, stdout, stderr, error } = spawnSync(program, words, {
        cwd: work,
        encoding: "utf8",
        maxBuffer: Infinity,
        timeout: 900_000,
        ...options,
    });
    assert.ifError(error);
    return { status, stdout, output: stdout + stderr };
}

export function run(program, words, options) {
    const { status, stdout, output } = attempt(program, words, options);
    assert.equal(status, 0, `${program} ${words.join(" ")}\n${output.slice(-6000)}`);
    return stdout;
}

/** With no variables at all. */
export const runBare = (program, ...words) => run(program, words, { env: {} });

/** The words that configure a project with the system's GCC. */
export const configuring = (source, build, variables) => [
    ...["-S", source, "-B", build, "-G", "Ninja", "-DCMAKE_C_COMPILER=gcc", "-DCMAKE_CXX_COMPILER=g++"],
    ...Object.entries(variables).map(([name, value]) => `-D${name}=${value}`),
];

export function buildProject(source, name, variables) {
    const build = join(work, `${name}-build`);
    run("cmake", configuring(source, build, variables));
    run("cmake", ["--build", build]);
    return build;
}

/** The checkout's own build, which the other tests hold to Babylon.js, says what an installed one must draw. */
export function assertDrawsAs(builtProgram, program, wordsFor) {
    const [expected, actual] = [join(ROOT, "build", builtProgram), program].map((each) => {
        const path = join(work, "picture.png");
        rmSync(path, { force: true });
        runBare(each, ...wordsFor(path));
        return readPng(path);
    });
    assert.ok(rmse(expected, blank(expected)) > 10);
    assert.ok(rmse(actual, expected) < 0.5, `${program} draws another picture`);
}

export const assertIsTheCommand = (program, model = MODEL) =>
    assertDrawsAs("kish", program, (path) => ["render", model, "-o", path, "--size", "320x180"]);
export const assertIsTheExample = (program) => assertDrawsAs("kish-model-to-png", program, (path) => [MODEL, path]);

export const linksSharedKish = (program) => run("readelf", ["-d", program]).includes("[libkish.so.");

/** Builds a C file with nothing but what pkg-config says of one of the prefix's packages. */
export function buildWithPkgConfig(prefix, name, source) {
    const program = join(work, `with-${name}`);
    const env = { ...process.env, PKG_CONFIG_PATH: join(prefix, "lib/pkgconfig") };
    const flags = run("pkg-config", ["--cflags", "--libs", name], { env });
    // As in a Makefile, a shell reads the flags.
    run("sh", ["-c", `gcc -o "$0" "$1" ${flags}`, program, source]);
    return program;
}
