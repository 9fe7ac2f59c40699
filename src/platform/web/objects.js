// JavaScript's objects behind the handles that C holds. Handle 0 is null.

/** @type {any[]} */
export const objects = [undefined];
/** @type {number[]} */
const references = [];
/** @type {number[]} */
const freeHandles = [];

/** @type {(object: unknown) => number} */
export function addObject(object) {
    const handle = freeHandles.pop() ?? objects.length;
    objects[handle] = object;
    references[handle] = 1;
    return handle;
}

/** @type {(handle: number) => void} */
export function retainObject(handle) {
    references[handle]++;
}

/** @type {(handle: number) => void} */
export function releaseObject(handle) {
    if (--references[handle]) return;
    objects[handle] = undefined;
    freeHandles.push(handle);
}
