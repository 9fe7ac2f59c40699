// Frames, paced by requestAnimationFrame: the JavaScript half of loop.c.
import { BLOCKS } from "kish:program";
import { enter, functionAt, host } from "./runtime.js";

export const kish_js_now = () => performance.now() / 1000;

/** @type {(turn: number, engine: number, frame: number) => void} */
export function kish_js_start_loop(turn, engine, frame) {
    /** @type {number | undefined} */
    let previous;
    const takeTurn = functionAt(turn);
    // The frame's own time is steadier than the clock's. The first frame counts as 16 ms.
    const onFrame = async (/** @type {number} */ now) => {
        try {
            const goesOn = enter(takeTurn, engine, frame, (previous ? now - previous : 16) / 1000);
            previous = now;
            if (BLOCKS ? await goesOn : goesOn) requestAnimationFrame(onFrame);
        } catch (error) {
            host.fail(/** @type {Error} */ (error));
        }
    };
    requestAnimationFrame(onFrame);
}

export async function kish_js_wait_for_frame() {
    await new Promise(requestAnimationFrame);
    return kish_js_now();
}
