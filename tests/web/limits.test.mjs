// programs/limits.c: the browser's decoders are held to the limits, as the native ones are.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { zipSync } from "fflate";
import { encodePng } from "../../tools/png.mjs";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const text = (bytes) => Buffer.from(bytes, "latin1");
const gltf = (parts) => JSON.stringify({ asset: { version: "2.0" }, ...parts });
const withBuffer = (bytes) => [{ byteLength: bytes.length, uri: `data:;base64,${bytes.toString("base64")}` }];

/** It has only its first rows, so to decode it would be another error. */
function makeVastPng(side) {
    const png = encodePng(1, 1, () => [0, 0, 0]);
    for (const at of [16, 20]) png.writeUInt32BE(side, at);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    const rows = deflateSync(Buffer.alloc(side * 8));
    return Buffer.concat([png.subarray(0, 33), words(rows.length).reverse(), text("IDAT"), rows]);
}

/** 2^19 points, with one attribute of 255 floats. */
const draco = Buffer.concat([text("DRACO\x02\x02\x01\0\0\0\0\x80\x80\x20\x01\x01\x01\x04\x09\xFF"), Buffer.alloc(24)]);

/** ETC1S of 8192 x 8192. */
const basis = Buffer.concat([
    text("\xABKTX 20\xBB\r\n\x1A\n"),
    words(0, 1, 8192, 8192, 0, 0, 1, 1, 1, 104, 44, 0, 0, 152, 0, 8, 0, 152, 0, 8, 0, 0, 0),
    words(44, 0, 2 | (40 << 16), 0x10100 | 163, 0x303, 0, 0, 63 << 16, 0, 0, -1, 0, 0, 0),
]);

/** Splats, in frames that state a window of 1 GiB and have a block for each byte. Each block would move it all. */
function makeSpz(count) {
    const sizes = [9, 1, 3, 3, 4].map((width) => width * count);
    const frames = sizes.map((size) => text(`\x28\xB5\x2F\xFD\0\xA0${"\x0A\0\0\0".repeat(size - 1)}\x0B\0\0\0`));
    const table = words(...frames.flatMap((frame, i) => [frame.length, 0, sizes[i], 0]));
    return Buffer.concat([text("NGSP"), words(4, count, (12 << 8) | (5 << 24), 32, 0, 0, 0), table, ...frames]);
}

const FILES = {
    "long.gltf": gltf({ extras: Array(1 << 20).fill(0) }),
    "vast.png": makeVastPng(16385),
    "large.png": makeVastPng(16384),
    "draco.gltf": gltf({
        extensionsUsed: ["KHR_draco_mesh_compression"],
        buffers: withBuffer(draco),
        bufferViews: [{ buffer: 0, byteLength: draco.length }],
        meshes: [{ primitives: [{ extensions: { KHR_draco_mesh_compression: { bufferView: 0 } } }] }],
    }),
    "meshopt.gltf": gltf({
        extensionsUsed: ["EXT_meshopt_compression"],
        buffers: withBuffer(Buffer.alloc(1e6)),
        bufferViews: [
            {
                extensions: {
                    EXT_meshopt_compression: {
                        buffer: 0,
                        byteLength: 1e6,
                        count: 6e7,
                        byteStride: 16,
                        mode: "ATTRIBUTES",
                    },
                },
            },
        ],
    }),
    "basis.ktx2": basis,
    "gzip.spz": Buffer.concat([text("\x1F\x8B\x08"), Buffer.alloc(1 << 20), words(3 << 28)]),
    "zip.sog": Buffer.from(zipSync({ "meta.json": new Uint8Array(8 << 20) })),
    "window.spz": makeSpz(1000),
};

/** None of its replies ends: one only states its length, and the others go on for as long as they are read. */
const unending = createServer((request, response) => {
    const pour = () => response.write(Buffer.alloc(1 << 20));
    if (request.url.endsWith("stated.glb")) response.writeHead(200, { "content-length": 1 << 30 }).flushHeaders();
    else (response.on("drain", pour), pour());
    response.on("close", () => abandoned++);
});
let abandoned = 0;
await new Promise((resolve) => unending.listen(0, "127.0.0.1", resolve));
after(() => unending.close().closeAllConnections());

const { browser, url } = await startBrowser("lavapipe");
const { page, problems } = await openPage(browser);
const lines = gatherLines(page);
for (const [name, body] of Object.entries(FILES)) await page.route(`**/${name}`, (route) => route.fulfill({ body }));
await page.route(/(stated|endless)\.\w+$/, (route) =>
    route.continue({ url: Object.assign(new URL(route.request().url()), { port: unending.address().port }).href }),
);
await page.goto(`${url}/tests/limits/`);
await eventually(() => assert.ok(lines.includes("end: true") || problems.length));
const found = Object.fromEntries(lines.map((line) => line.split(/: (.*)/)));

test("each refusal names its limit", () => {
    const limits = {
        "file-bytes=1000": ["large file"],
        "file-bytes=\\d+": ["stated length", "endless file"],
        "image-pixels=1": ["small image"],
        "image-pixels=268435456": ["vast image"],
        "decoded-bytes=\\d+": ["endless image", "JSON", "large image", "Draco", "meshopt", "Basis", "gzip", "ZIP"],
    };
    for (const [limit, names] of Object.entries(limits)) {
        for (const name of names)
            assert.match(found[name], RegExp(`^KISH_ERROR_LIMIT .* over the limit ${limit},`), name);
    }
    assert.deepEqual(problems, []);
});

test("a download that is refused is stopped", () => eventually(() => assert.equal(abandoned, 3)));

test("what is within the limits loads", () => {
    for (const name of ["fair model", "fair archive", "Zstandard"]) assert.equal(found[name], "KISH_OK ", name);
});
