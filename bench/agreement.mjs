// Whether a peer did the same work as Kish: on the same adapter, and with the same picture.
import { blank, readPng, rmse } from "../tools/png.mjs";

/**
 * @typedef {import("../tools/png.mjs").Picture} Picture
 * @typedef {import("./results.mjs").Figures} Figures
 * @typedef {Record<string, Figures>} Engines
 */

/** three.js has shading of its own. @type {Record<string, number>} */
const MAX_RMSE = { lite: 1, babylon: 1, three: 8 };
/** The share of the covered pixels that only one of the two pictures may cover. */
const MAX_STRAY = 0.02;

/** Dawn gives the device's name in lower case, with dashes. @type {(name?: string) => string} */
const letters = (name = "") => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** How far a pixel is from the first one, which is taken for the background. @type {(picture: Picture, at: number) => number} */
const contrast = ({ data }, at) =>
    Math.max(Math.abs(data[at] - data[0]), Math.abs(data[at + 1] - data[1]), Math.abs(data[at + 2] - data[2]));

/** The share of covered pixels that are background in one picture and plainly not in the other. @type {(a: Picture, b: Picture) => number} */
function strayShare(a, b) {
    let [covered, stray] = [0, 0];
    for (let at = 0; at < a.data.length; at += 4) {
        const [one, other] = [contrast(a, at), contrast(b, at)];
        covered += Number(Math.max(one, other) > 1);
        stray += Number(Math.min(one, other) <= 1 && Math.max(one, other) > 16);
    }
    return stray / covered;
}

/** @type {(figures: Figures) => Picture} */
const pictureOf = ({ picture = "" }) => (typeof picture === "string" ? readPng(picture) : picture);

/** @type {(peer: string, kish: Figures, figures: Figures, limits?: Record<string, number>) => Figures} */
function compare(peer, kish, figures, limits) {
    if (kish.fault) return { fault: "Kish has no picture to compare" };
    if (!letters(kish.adapter).startsWith(letters(figures.adapter))) return { fault: `ran on ${figures.adapter}` };
    const [ours, theirs] = [pictureOf(kish), pictureOf(figures)];
    const error = rmse(ours, theirs);
    // However sparse the scene, the difference must be small beside that of drawing nothing.
    const limit = limits?.[peer] ?? Math.min(MAX_RMSE[peer], rmse(ours, blank(ours)) / 3);
    if (!(error < limit)) return { rmse: error, fault: "its picture differs" };
    return strayShare(ours, theirs) < MAX_STRAY ? { rmse: error } : { rmse: error, fault: "its outlines differ" };
}

/**
 * Adds each peer's RMSE, or its fault.
 * @param {Engines} engines
 * @param {Record<string, number>} [limits] the row's own, by peer
 * @param {(frames: number) => Promise<Figures>} [drawKish] for a peer that ran out of time, and so ended on an earlier picture
 */
export async function comparePeers(engines, limits, drawKish) {
    const { kish, ...peers } = engines;
    const drawn = new Map([[kish.frames, kish]]);
    for (const [peer, figures] of Object.entries(peers).filter(([, { fault }]) => !fault && !kish.fault)) {
        const { frames } = figures;
        if (frames && drawKish && !drawn.has(frames)) drawn.set(frames, await drawKish(frames));
        Object.assign(figures, compare(peer, drawn.get(frames) ?? kish, figures, limits));
    }
    return engines;
}

/** For a job with no picture: each peer's answer must be within that share of Kish's. @type {(engines: Engines, share: number) => Engines} */
export function compareAnswers(engines, share) {
    const { answer: wanted = 0, fault } = engines.kish;
    for (const figures of fault ? [] : Object.values(engines)) {
        const { answer = NaN } = figures;
        if (!(Math.abs(answer - wanted) <= share * wanted)) figures.fault ??= `its answer is ${answer}, not ${wanted}`;
    }
    return engines;
}
