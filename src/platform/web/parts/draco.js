// Draco's own decoder, whose meshes become the DracoMesh of platform/mesh_codecs.h.
import url from "draco3dgltf/draco_decoder_gltf.wasm";
import createDraco from "draco3dgltf/draco_decoder_gltf_nodejs.js";
import { claim, inWorkers } from "./workers.js";

const TYPE_SIZES = [0, 1, 1, 2, 2, 4, 4, 8, 8, 4, 8, 1];
const PAGE_SIZE = 65536;
const ENTRY_SIZE = 16; // of the header, and of each attribute's entry

/** @type {(draco: any, decoder: any, mesh: any, room: number) => Uint8Array} */
function flatten(draco, decoder, mesh, room) {
    const [vertexCount, indexCount] = [mesh.num_points(), mesh.num_faces() * 3];
    const attributes = Array.from({ length: mesh.num_attributes() }, (_, i) => decoder.GetAttribute(mesh, i));
    const sizes = attributes.map((it) => vertexCount * it.num_components() * TYPE_SIZES[it.data_type()]);
    const indexOffset = ENTRY_SIZE * (1 + attributes.length);
    const total = sizes.reduce((sum, size) => sum + size, indexOffset + indexCount * 4);
    claim(total, room);
    const plain = new Uint8Array(total);
    const table = new Uint32Array(plain.buffer, 0, indexOffset / 4);
    let offset = indexOffset;
    /** @type {(size: number, write: (address: number) => boolean) => void} */
    const append = (size, write) => {
        const address = draco._malloc(size) >>> 0;
        if (!address || !write(address)) throw Error("the Draco data is corrupt");
        plain.set(draco.HEAPU8.subarray(address, address + size), offset);
        draco._free(address);
        offset += size;
    };

    table.set([vertexCount, indexCount, attributes.length, indexOffset]);
    append(indexCount * 4, (address) => decoder.GetTrianglesUInt32Array(mesh, indexCount * 4, address));
    attributes.forEach((it, i) => {
        table.set([it.unique_id(), it.data_type(), it.num_components(), offset], 4 * (1 + i));
        append(sizes[i], (address) =>
            decoder.GetAttributeDataArrayForAllPoints(mesh, it, it.data_type(), sizes[i], address),
        );
    });
    return plain;
}

/** @type {import("./workers.js").Prepare} */
async function prepare(compiled) {
    /** @type {WebAssembly.Memory} */
    let memory;
    const draco = await createDraco({
        printErr() {}, // it throws too
        /** @type {(imports: WebAssembly.Imports, adopt: (instance: WebAssembly.Instance) => void) => void} */
        instantiateWasm(imports, adopt) {
            const instance = new WebAssembly.Instance(compiled, imports);
            [memory] = Object.values(instance.exports).filter((it) => it instanceof WebAssembly.Memory);
            adopt(instance);
        },
    });
    const startingSize = draco.HEAPU8.length;
    return (content, room) => {
        // Draco allocates by counts that lie deep in its data, so it is its memory that is held to the room.
        memory.grow = (pages) => {
            claim(memory.buffer.byteLength + pages * PAGE_SIZE - startingSize, room);
            return WebAssembly.Memory.prototype.grow.call(memory, pages);
        };
        const [decoder, mesh] = [new draco.Decoder(), new draco.Mesh()];
        const status = decoder.DecodeArrayToMesh(content, content.length, mesh);
        if (!status.ok()) throw Error(`the Draco data is corrupt: ${status.error_msg()}`);
        const plain = flatten(draco, decoder, mesh, room);
        draco.destroy(mesh);
        draco.destroy(decoder);
        return plain;
    };
}

export const decode = inWorkers(import.meta.url, prepare, { url, name: "the Draco decoder" });
