// The generated binding, run on real memory against stand-ins for the browser's objects.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { writeBinding } from "../../web/binding/binding.mjs";
import { readSpellings } from "../../web/binding/enums.mjs";
import { parseHeader } from "../../web/binding/header.mjs";
import { PLATFORM, ROOT, writeModules } from "../../web/bundle/modules.mjs";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const header = parseHeader(read(".toolchain/native/include/webgpu.h"));
const folder = mkdtempSync(join(tmpdir(), "kish-binding-"));
const path = join(folder, "webgpu.mjs");
after(() => rmSync(folder, { recursive: true }));
writeFileSync(path, writeBinding(header, readSpellings(read("node_modules/@webgpu/types/dist/index.d.ts")), PLATFORM));

const program = { url: "data:text/javascript,export const BLOCKS = false", shortCircuit: true };
registerHooks({ resolve: (name, context, next) => (name === "kish:program" ? program : next(name, context)) });
const [binding, runtime, { addObject, objects }] = await Promise.all(
    [path, join(PLATFORM, "runtime.js"), join(PLATFORM, "objects.js")].map((file) => import(file)),
);
runtime.adoptProgram({ exports: { memory: new WebAssembly.Memory({ initial: 1 }) } });

let nextAddress = 8;

/** Puts a struct in memory. A value is a word, or for a struct within it, a list of words. */
function store(type, values) {
    const { size, fields } = header.structs.get(type);
    const address = nextAddress;
    nextAddress += Math.ceil(size / 8) * 8;
    for (const [name, value] of Object.entries(values)) {
        runtime.words.set([value].flat(), (address + fields.find((field) => field.name === name).offset) / 4);
    }
    return address;
}

/** Calls an import, and gives the arguments that the browser's method got, less what is undefined. */
function spy(name, method, ...args) {
    let got;
    binding[name](addObject({ [method]: (...given) => (got = given) }), ...args);
    return JSON.parse(JSON.stringify(got));
}

test("lays structs out with wasm32's alignment", () => {
    const { size, fields } = header.structs.get("BufferDescriptor");
    assert.deepEqual([size, ...fields.map(({ offset }) => offset)], [40, 0, 4, 16, 24, 32]);
});

test("spells every value of the enums that reach a browser", () => {
    const names =
        /Format$|Op$|Operation$|Dimension$|Factor$|Function$|Topology$|Face$|Aspect$|(Filter|Address|Cull|Step)Mode$|(Binding|Sample)Type$|FeatureName$/;
    for (const [name, values] of [...header.enums].filter(([name]) => names.test(name) && !name.startsWith("WGSL"))) {
        for (const [key, value] of values) {
            assert.equal(binding[name][value] === undefined, /Undefined|NotUsed/.test(key), `${name}_${key}`);
        }
    }
    assert.equal(binding.TextureFormat[0x39], "bc7-rgba-unorm-srgb");
    assert.equal(binding.VertexFormat[0x28], "unorm10-10-10-2");
});

test("has every function of the encoders, and every plain one that creates", () => {
    const wanted = [...header.functions.keys()].filter((name) => /^wgpu(\w+Encoder|Texture|DeviceCreate)/.test(name));
    assert.ok(wanted.length > 90);
    assert.deepEqual(
        wanted.filter((name) => !binding[name]),
        ["wgpuDeviceCreateComputePipelineAsync", "wgpuDeviceCreateRenderPipelineAsync"],
    );
});

test("reshapes a bind group's entries", () => {
    const entries = store("BindGroupEntry", { binding: 3, buffer: addObject("buffer"), offset: 256, size: [-1, -1] });
    store("BindGroupEntry", { binding: 4, textureView: addObject("view") });
    const descriptor = store("BindGroupDescriptor", { layout: addObject("layout"), entryCount: 2, entries });
    assert.deepEqual(spy("wgpuDeviceCreateBindGroup", "createBindGroup", descriptor), [
        {
            layout: "layout",
            entries: [
                { binding: 3, resource: { buffer: "buffer", offset: 256 } },
                { binding: 4, resource: "view" },
            ],
        },
    ]);
});

test("leaves out the kinds of binding that are not used", () => {
    const entries = store("BindGroupLayoutEntry", { visibility: 4, sampler: [0, 4] });
    const descriptor = store("BindGroupLayoutDescriptor", { entryCount: 1, entries });
    assert.deepEqual(spy("wgpuDeviceCreateBindGroupLayout", "createBindGroupLayout", descriptor), [
        { entries: [{ binding: 0, visibility: 4, sampler: { type: "comparison" } }] },
    ]);
});

test("reads strings, constants and an automatic layout", () => {
    runtime.writeText("größe", 60000, 20);
    const constant = store("ConstantEntry", { key: [60000, -1], value: [0, 0x40040000] });
    const descriptor = store("ComputePipelineDescriptor", { compute: [0, addObject("module"), 60000, 2, 1, constant] });
    assert.deepEqual(spy("wgpuDeviceCreateComputePipeline", "createComputePipeline", descriptor), [
        { layout: "auto", compute: { module: "module", entryPoint: "gr", constants: { größe: 2.5 } } },
    ]);
});

test("converts arguments and results", () => {
    const buffer = addObject("buffer");
    assert.deepEqual(spy("wgpuRenderPassEncoderSetIndexBuffer", "setIndexBuffer", buffer, 2, 16n, -1n), [
        "buffer",
        "uint32",
        16,
        null,
    ]);
    runtime.bytes.set([7, 8], 61000);
    assert.deepEqual(spy("wgpuQueueWriteBuffer", "writeBuffer", buffer, 4n, 61000, 2), ["buffer", 4, { 0: 7, 1: 8 }]);
    const texture = addObject({ format: "rgba16float", usage: 20 });
    assert.deepEqual([binding.wgpuTextureGetFormat(texture), binding.wgpuTextureGetUsage(texture)], [0x22, 20n]);
});

test("frees a handle with its last reference", () => {
    const handle = addObject("texture");
    binding.wgpuTextureAddRef(handle);
    binding.wgpuTextureRelease(handle);
    assert.equal(objects[handle], "texture");
    binding.wgpuTextureRelease(handle);
    assert.equal(objects[handle], undefined);
    assert.equal(addObject("another"), handle);
});

test("names a function that a browser cannot provide", () => {
    for (const name of ["wgpuBufferMapAsync", "kish_write_png"]) {
        assert.throws(
            () => writeModules([{ module: "env", short: "a", name }], [path]),
            new RegExp(`${name} is not available`),
        );
    }
});
