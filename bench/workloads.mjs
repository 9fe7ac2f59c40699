// The rows whose frames are timed. Each file in workloads/ exports a list of them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chosen, OUT } from "./settings.mjs";

/**
 * @typedef {object} Workload
 * @property {string} name
 * @property {string[]} kish a program in build/ with its arguments, to which --frames and -o are added
 * @property {string} [scene] each peer whose folder has a script of this name is timed
 * @property {Record<string, any>} [settings] for those scripts
 * @property {string[]} [without] peers to leave out all the same; say why beside it
 * @property {() => void} [prepare] writes the files that all need, in the current folder
 * @property {Record<string, number>} [maxRmse] by peer, where one is known to differ more than usual; say why beside it
 */

const files = readdirSync(join(import.meta.dirname, "workloads")).sort();
/** @type {Workload[][]} */
const lists = await Promise.all(files.map(async (file) => (await import(`./workloads/${file}`)).default));

export const workloads = chosen(lists.flat());

/** Makes their files, and leaves this process in the folder that has them. */
export function prepareWorkloads() {
    process.chdir(OUT);
    for (const workload of workloads) workload.prepare?.();
    return workloads;
}
