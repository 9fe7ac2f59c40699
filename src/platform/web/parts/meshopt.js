// meshoptimizer's own decoder, which holds its WebAssembly.
import { MeshoptDecoder } from "meshoptimizer/decoder";
import { inWorkers } from "./workers.js";

const MODES = ["ATTRIBUTES", "TRIANGLES", "INDICES"];
const FILTERS = ["NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"];

export const decode = inWorkers(import.meta.url, async () => {
    await MeshoptDecoder.ready;
    return (content, count, stride, mode, filter) => {
        const plain = new Uint8Array(count * stride);
        try {
            MeshoptDecoder.decodeGltfBuffer(plain, count, stride, content, MODES[mode], FILTERS[filter]);
        } catch (cause) {
            throw Error("the meshopt data is corrupt", { cause });
        }
        return plain;
    };
});
