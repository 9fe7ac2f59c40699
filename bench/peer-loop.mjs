// Times a peer's scene as cli/frame_timing.c times one of Kish's. It runs under Node and in a browser.

/**
 * One engine on one canvas. The default export of each peer's driver.mjs opens one.
 * @typedef {object} Session
 * @property {(settings: any) => Promise<void>} build makes the scene, so that the next frame shows all of it
 * @property {(turn: number, milliseconds: number) => void} draw adds to the camera's alpha, advances time and submits
 * @property {() => Promise<unknown>} finish waits until the GPU is idle
 *
 * @typedef {(canvas: HTMLCanvasElement, script: any) => Promise<Session>} Driver `script` is the scene's module
 * @typedef {{open: Driver, scripts: Record<string, () => Promise<any>>}} Bundle
 *
 * @typedef {object} Job
 * @property {string} scene
 * @property {{width?: number, height?: number, timesSaving?: boolean}} settings
 * @property {number} frames at most
 * @property {number} budgetMs for the warm-up, and again for the timed frames
 */

const [WARM_UP_FRAMES, FEWEST_FRAMES, FRAME_MS, TURN_A_FRAME] = [30, 3, 16, 0.002];

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The warm-up is as long as the timed part, up to 30 frames. So Kish, given the same `frames`, ends on the same picture.
 * @type {(session: Session, job: Job) => Promise<{frames: number, cpu_ms?: number, frame_ms?: number}>}
 */
export async function timeFrames(session, { frames, budgetMs }) {
    /** @type {(fewest: number, most: number) => Promise<number[][]>} */
    async function drawFrames(fewest, most) {
        const [times, end] = [/** @type {number[][]} */ ([]), performance.now() + budgetMs];
        while (times.length < most && (times.length < fewest || performance.now() < end)) {
            const begin = performance.now();
            session.draw(TURN_A_FRAME, FRAME_MS);
            const submitted = performance.now();
            await session.finish();
            times.push([submitted - begin, performance.now() - begin]);
        }
        return times;
    }
    const warmUp = (await drawFrames(FEWEST_FRAMES, Math.min(frames, WARM_UP_FRAMES))).length;
    const times = await drawFrames(warmUp, warmUp < WARM_UP_FRAMES ? warmUp : frames);
    const [cpu_ms, frame_ms] = [0, 1].map((column) => median(times.map((time) => time[column])));
    return { frames: times.length, cpu_ms, frame_ms };
}

/**
 * Gives the milliseconds from the scene's first call until the GPU has drawn it.
 * @type {(session: Session, job: Pick<Job, "settings">) => Promise<number>}
 */
export async function timeFirstFrame(session, { settings }) {
    const begin = performance.now();
    await session.build(settings);
    session.draw(0, FRAME_MS);
    await session.finish();
    return performance.now() - begin;
}
