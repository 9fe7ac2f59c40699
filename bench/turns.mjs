// Who may run. A program that is timed has the machine to itself, and those that only set up share it.
import { JOBS } from "./settings.mjs";

/** @typedef {() => void} End */

/** @type {((end: End) => void)[][]} */
const [timed, settingUp] = [[], []];
let [running, isShared] = [0, false];

// All who wait to be timed go first, so that many set-ups gather and then run together.
function admit() {
    if (running && (timed.length || !isShared)) return;
    isShared = !timed.length;
    for (const begin of isShared ? settingUp.splice(0) : timed.splice(0, 1)) {
        running++;
        begin(() => {
            running--;
            admit();
        });
    }
}

/** Gives what ends the turn. @type {(isTimed: boolean) => Promise<End>} */
export const waitForTurn = (isTimed) =>
    new Promise((begin) => {
        (isTimed ? timed : settingUp).push(begin);
        admit();
    });

/** Works on as many rows at once as there are jobs. @type {<Row>(rows: Row[], measure: (row: Row) => Promise<void>) => Promise<unknown>} */
export function inJobs(rows, measure) {
    const waiting = rows.values();
    return Promise.all(
        Array.from({ length: JOBS }, async () => {
            for (const row of waiting) await measure(row);
        }),
    );
}
