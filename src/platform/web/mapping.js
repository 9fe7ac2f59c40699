// The JavaScript half of mapping.c.
import { device } from "./device.js";
import { objects } from "./objects.js";
import { bytes } from "./runtime.js";

/** A failure shows in the buffer's state. @type {(buffer: number) => void} */
export const kish_js_start_mapping = (buffer) => objects[buffer].mapAsync(GPUMapMode.READ).catch(() => {});

/** A MapStatus. @type {(buffer: number) => number} */
export const kish_js_map_status = (buffer) => ["pending", "mapped", "unmapped"].indexOf(objects[buffer].mapState) + 1;

/** @type {(buffer: number, out: number, size: number) => void} */
export const kish_copy_mapping = (buffer, out, size) =>
    bytes.set(new Uint8Array(objects[buffer].getMappedRange(), 0, size), out);

export const kish_js_has_timestamps = () => device.features.has("timestamp-query");
export const kish_js_max_attachment_bytes = () => device.limits.maxColorAttachmentBytesPerSample;
