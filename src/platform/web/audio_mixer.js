// Contexts and strips: with audio_clips.js, the JavaScript half of audio/mixer.c.
import { unlockOnGesture } from "./audio_unlock.js";
import { addObject, objects, releaseObject } from "./objects.js";
import { floats } from "./runtime.js";

/**
 * @typedef {object} Mixer
 * @property {AudioContext | OfflineAudioContext} context
 * @property {Promise<AudioBuffer>} [rendered]
 *
 * @typedef {object} Strip
 * @property {(GainNode | StereoPannerNode)[]} stages
 * @property {AudioNode} [destination] of the main strip
 * @property {AnalyserNode} [tap]
 */

/** @type {(sampleRate: number, offlineFrames: number, prompt: number) => number} */
export function kish_js_open_mixer(sampleRate, offlineFrames, prompt) {
    try {
        if (offlineFrames) return addObject({ context: new OfflineAudioContext(2, offlineFrames, sampleRate) });
        const context = new AudioContext({ sampleRate });
        unlockOnGesture(context, Boolean(prompt));
        return addObject({ context });
    } catch {
        return 0;
    }
}

/** @type {(mixer: number) => void} */
export function kish_js_close_mixer(mixer) {
    objects[mixer].context.close?.();
    releaseObject(mixer);
}

/** @type {(mixer: number) => number} */
export function kish_js_mixer_state(mixer) {
    const { context } = objects[mixer];
    return context.length ? 3 : Number(context.state !== "running");
}

/** @type {(mixer: number) => number} */
export const kish_js_mixer_time = (mixer) => objects[mixer].context.currentTime;

/** @type {(mixer: Mixer) => void} */
function renderOn(mixer) {
    const context = /** @type {OfflineAudioContext} */ (mixer.context);
    if (!mixer.rendered) mixer.rendered = context.startRendering();
    else if (context.state === "suspended") context.resume();
}

/** @type {(mixer: number, frame: number) => Promise<boolean>} */
export async function kish_js_mix_until(mixer, frame) {
    const { context } = objects[mixer];
    if (!context.suspend) return false;
    const arrived = context.suspend((frame - 1) / context.sampleRate); // it rounds up to a block
    renderOn(objects[mixer]);
    await arrived;
    return true;
}

/** @type {(mixer: number, samples: number) => Promise<boolean>} */
export async function kish_js_mix_to_end(mixer, samples) {
    renderOn(objects[mixer]);
    /** @type {AudioBuffer | undefined} */
    const buffer = await objects[mixer].rendered.catch(() => {});
    for (const channel of buffer ? [0, 1] : []) {
        buffer?.getChannelData(channel).forEach((value, i) => (floats[samples / 4 + i * 2 + channel] = value));
    }
    return Boolean(buffer);
}

/** @type {(mixer: number, isBus: number, isMain: number) => number} */
export function kish_js_create_strip(mixer, isBus, isMain) {
    const { context } = objects[mixer];
    const stages = [
        new GainNode(context, { channelCount: 2, channelCountMode: isBus ? "explicit" : "clamped-max" }),
        new StereoPannerNode(context),
        new StereoPannerNode(context),
        new GainNode(context),
    ];
    const strip = addObject({ stages, destination: isMain ? context.destination : undefined });
    kish_js_wire_strip(strip, 0, 0, 0, 0);
    return strip;
}

/** @type {(strip: number) => void} */
export function kish_js_destroy_strip(strip) {
    for (const stage of objects[strip].stages) stage.disconnect();
    releaseObject(strip);
}

/** @type {(handle: number, output: number, bearing: number, pan: number, fftSize: number) => void} */
export function kish_js_wire_strip(handle, output, bearing, pan, fftSize) {
    /** @type {Strip} */
    const strip = objects[handle];
    for (const stage of strip.stages) stage.disconnect();
    const last = strip.stages.filter((_, i) => [1, bearing, pan, 1][i]).reduce((from, to) => (from.connect(to), to));
    if (strip.tap?.fftSize !== fftSize) strip.tap = fftSize ? new AnalyserNode(last.context, { fftSize }) : undefined;
    for (const next of [strip.tap, strip.destination, objects[output]?.stages[0]]) if (next) last.connect(next);
}

/** @type {(strip: number, stage: number, curve: number, count: number, seconds: number) => void} */
export function kish_js_ramp_strip(strip, stage, curve, count, seconds) {
    const { gain, pan = gain, context } = objects[strip].stages[stage];
    const values = floats.subarray(curve / 4, curve / 4 + count);
    pan.cancelScheduledValues(0);
    if (seconds) pan.setValueCurveAtTime(values, context.currentTime, seconds);
    else pan.value = values[count - 1];
}

/** @type {(strip: number, samples: number) => void} */
export function kish_js_read_tap(strip, samples) {
    const { tap } = objects[strip];
    tap.getFloatTimeDomainData(floats.subarray(samples / 4, samples / 4 + tap.fftSize));
}
