// The JavaScript half of recovery.c. All engines of a page share the new device, as they did the old.
import { configureCanvas } from "./canvas.js";
import { device, loss, openDevice } from "./device.js";
import { objects } from "./objects.js";

// As Standing in recovery.c.
const [WORKS, AWAITS_ANOTHER, HAS_SUCCESSOR, HAS_NONE] = [0, 1, 2, 3];
// A browser may have no adapter while it restarts its GPU process.
const [ATTEMPTS, PAUSE_MS] = [20, 250];

let standing = WORKS;

async function reopen() {
    standing = AWAITS_ANOTHER;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        try {
            await openDevice();
            standing = WORKS;
            return;
        } catch {
            await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        }
    }
    standing = HAS_NONE;
}

export function kish_js_expect_loss() {
    loss.hear = reopen;
}

/** @type {(handle: number) => number} */
export const kish_js_device_standing = (handle) => standing || (objects[handle] === device ? WORKS : HAS_SUCCESSOR);

/** @type {(handle: number) => void} */
export const kish_js_move_canvas = (handle) => configureCanvas(objects[handle].context);
