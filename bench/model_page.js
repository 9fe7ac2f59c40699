// The JavaScript half of model_page.c.
import { writeText } from "../src/platform/web/runtime.js";

/** @type {(address: number, capacity: number) => number} */
export const kish_js_read_query = (address, capacity) => writeText(location.search.slice(1), address, capacity);
