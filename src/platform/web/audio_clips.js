// Clips and voices: with audio_mixer.js, the JavaScript half of audio/mixer.c.
import { DECODED_BYTES } from "./fetch.js";
import { addObject, objects, releaseObject } from "./objects.js";
import { floats, readText } from "./runtime.js";

const STREAM = 1;
const MICROPHONE = 2;
const NOT_FOUND = 6;
const ACCESS_DENIED = 7;
const IO = 8;
const MALFORMED = 10;
const UNSUPPORTED = 11;

/**
 * @typedef {object} Clip
 * @property {BaseAudioContext} context
 * @property {number} kind
 * @property {number} [seconds]
 * @property {AudioBuffer} [buffer]
 * @property {string} [url]
 * @property {MediaStream} [microphone]
 * @property {boolean} [destroyed]
 *
 * @typedef {object} Voice
 * @property {GainNode} gain
 * @property {AudioNode} [source]
 * @property {boolean} [started] of a buffer's source
 * @property {HTMLAudioElement} [element]
 * @property {AbortController} life
 *
 * @typedef {(clip: Clip, file: Blob, request: import("./fetch.js").Request, path: string) => Promise<number>} Filler
 *     gives the clip's length
 */

/** An offline context cannot play an element, so there a stream is decoded whole. @type {(mixer: number, kind: number) => number} */
export function kish_js_create_clip(mixer, kind) {
    const { context } = objects[mixer];
    return addObject({ context, kind: context.length ? 0 : kind });
}

/** @type {(clip: Clip) => void} */
function close(clip) {
    clip.destroyed = true;
    for (const track of clip.microphone?.getTracks() ?? []) track.stop();
    if (clip.url) URL.revokeObjectURL(clip.url);
}

/** @type {(clip: number) => void} */
export function kish_js_destroy_clip(clip) {
    close(objects[clip]);
    releaseObject(clip);
}

/** @type {(clip: number, values: number, length: number, numberOfChannels: number, sampleRate: number) => void} */
export function kish_js_fill_clip(clip, values, length, numberOfChannels, sampleRate) {
    const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
    for (let channel = 0; channel < numberOfChannels; channel++) {
        const plane = buffer.getChannelData(channel);
        for (let i = 0; i < length; i++) plane[i] = floats[values / 4 + i * numberOfChannels + channel];
    }
    Object.assign(objects[clip], { buffer, seconds: buffer.duration });
}

/** @type {(url?: string) => HTMLAudioElement} */
const createElement = (src) =>
    Object.assign(new Audio(), { crossOrigin: "anonymous", preload: "metadata", preservesPitch: false, src });

/** @type {(element: HTMLAudioElement) => void} */
function unload(element) {
    element.removeAttribute("src");
    element.load();
}

/** @type {Filler} */
async function decodeWhole(clip, file, request) {
    const buffer = (clip.buffer = await clip.context.decodeAudioData(await file.arrayBuffer()));
    request.admit(DECODED_BYTES, buffer.length * buffer.numberOfChannels * 4);
    for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
        if (buffer.getChannelData(channel).some((value) => !isFinite(value))) throw Error("a sample is no number");
    }
    return buffer.duration;
}

/** @type {Filler} */
async function probeStream(clip, file, request, path) {
    const element = createElement((clip.url = path || URL.createObjectURL(file)));
    await new Promise((resolve) => (element.onloadedmetadata = element.onerror = resolve));
    const { error, duration } = element;
    unload(element);
    if (!error) return duration;
    // An element does not tell a missing file from a bad one.
    request.code = IO;
    const { ok, status, body } = await fetch(clip.url, request);
    body?.cancel();
    request.code = ok ? MALFORMED : status === 404 ? NOT_FOUND : IO;
    throw Error(ok ? error.message : `HTTP ${status}`);
}

/** @type {Filler} */
async function openMicrophone(clip, _file, request) {
    request.code = UNSUPPORTED;
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false }; // as natively
    clip.microphone = await navigator.mediaDevices.getUserMedia({ audio }).catch((error) => {
        if (error.name === "NotAllowedError") request.code = ACCESS_DENIED;
        throw error;
    });
    return Infinity;
}

/** @type {(clip: number) => boolean} */
export const kish_js_is_clip_fetched = (clip) => !objects[clip].kind;

/** @type {(handle: number, path: number) => number} */
export function kish_js_clip_decoder(handle, path) {
    const clip = objects[handle];
    const url = path ? readText(path) : "";
    /** @type {import("./fetch.js").Decoder} */
    const decode = async (file, request) => {
        request.code = MALFORMED;
        clip.seconds = await [decodeWhole, probeStream, openMicrophone][clip.kind](clip, file, request, url);
        if (clip.destroyed) close(clip);
        if (!clip.seconds) throw Error("the sound is empty");
        return [];
    };
    return addObject(decode);
}

/** @type {(clip: number) => number} */
export const kish_js_clip_seconds = (clip) => objects[clip].seconds;

/** A locked context would complain of a start. @type {(context: BaseAudioContext, signal: AbortSignal, start: () => void) => void} */
function whenUnlocked(context, signal, start) {
    if (context.state === "running" || "length" in context) start();
    else context.addEventListener("statechange", () => whenUnlocked(context, signal, start), { signal, once: true });
}

/** @type {(element: HTMLAudioElement, seconds: number, signal: AbortSignal) => void} */
function playAfter(element, seconds, signal) {
    const play = () => signal.aborted || element.play().catch(() => {}); // it was stopped, or has an error that ends it
    if (seconds > 0) setTimeout(play, seconds * 1000);
    else play();
}

/** @type {(strip: number, clip: number, start: number, offset: number, loopStart: number, loopEnd: number, playbackRate: number, volume: number) => number} */
export function kish_js_start_voice(strip, clip, start, offset, loopStart, loopEnd, playbackRate, volume) {
    const { context, kind, buffer, url, microphone } = objects[clip];
    const loop = loopEnd > 0;
    const gain = new GainNode(context, { gain: volume });
    const life = new AbortController();
    /** @type {Voice} */
    const voice = { gain, life };
    if (kind === MICROPHONE) {
        (voice.source = new MediaStreamAudioSourceNode(context, { mediaStream: microphone })).connect(gain);
        Object.assign(gain, { channelCount: 1, channelCountMode: "explicit" });
    } else if (kind === STREAM) {
        const element = Object.assign(createElement(url), { currentTime: offset, loop, playbackRate });
        element.defaultPlaybackRate = playbackRate;
        new MediaElementAudioSourceNode(context, { mediaElement: (voice.element = element) }).connect(gain);
        whenUnlocked(context, life.signal, () => playAfter(element, start - context.currentTime, life.signal));
    } else {
        const source = new AudioBufferSourceNode(context, { buffer, loop, loopStart, loopEnd, playbackRate });
        (voice.source = source).connect(gain);
        whenUnlocked(context, life.signal, () => (source.start(start, offset), (voice.started = true)));
    }
    gain.connect(objects[strip].stages[0]);
    return addObject(voice);
}

/** @type {(voice: number, rate: number) => void} */
export function kish_js_set_voice_rate(voice, rate) {
    const { element, source } = objects[voice];
    if (element) element.playbackRate = rate;
    else source.playbackRate.value = rate;
}

/** @type {(voice: number, time: number) => void} */
export function kish_js_silence_voice(voice, time) {
    objects[voice].gain.gain.setValueAtTime(0, time);
}

/** @type {(voice: number) => number} */
export function kish_js_voice_position(voice) {
    const { element } = objects[voice];
    if (!element) return -1;
    return element.ended || element.error
        ? Infinity
        : Math.min(element.currentTime, element.duration - 1e-6 || Infinity);
}

/** @type {(voice: number, cut: number) => void} */
export function kish_js_end_voice(voice, cut) {
    const { gain, source, element, life, started } = objects[voice];
    life.abort();
    if (element) unload(element);
    if (cut && started) source.stop();
    if (cut || element) gain.disconnect();
    releaseObject(voice);
}
