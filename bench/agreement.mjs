// Whether a peer did the same work as Kish: on the same adapter, and with the same picture.
import { blank, rmse } from "../tools/png.mjs";

/** @typedef {import("../tools/png.mjs").Picture} Picture */

/** three.js has shading of its own. @type {Record<string, number>} */
const MAX_RMSE = { lite: 1, babylon: 1, three: 4 };
/** The share of the covered pixels that only one of the two pictures may cover. */
const MAX_STRAY = 0.02;

/** Dawn gives the device's name in lower case, with dashes. @type {(name?: string) => string} */
const letters = (name = "") => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** @type {(kish: import("./results.mjs").Figures, peer: import("./results.mjs").Figures) => {fault?: string}} */
export const compareAdapters = (kish, { adapter }) =>
    letters(kish.adapter).startsWith(letters(adapter)) ? {} : { fault: `ran on ${adapter}` };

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

/**
 * @param {string} peer
 * @param {Picture} ours
 * @param {Picture} theirs
 * @param {Record<string, number>} [limits] the row's own, by peer
 * @returns {{rmse: number, fault?: string}}
 */
export function comparePictures(peer, ours, theirs, limits) {
    const error = rmse(ours, theirs);
    if (!(error < (limits?.[peer] ?? MAX_RMSE[peer]))) return { rmse: error, fault: "its picture differs" };
    // However sparse the scene, the difference must be small beside that of drawing nothing.
    if (!(error < rmse(ours, blank(ours)) / 3)) return { rmse: error, fault: "its picture is little nearer than none" };
    return strayShare(ours, theirs) < MAX_STRAY ? { rmse: error } : { rmse: error, fault: "its outlines differ" };
}
