// The JavaScript half of query.h.
import { writeText } from "../src/platform/web/runtime.js";

/** @type {(address: number, capacity: number) => number} */
export const kish_js_read_query = (address, capacity) => writeText(location.search.slice(1), address, capacity);
