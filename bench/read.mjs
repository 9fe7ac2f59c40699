// Files for the peers' scenes, under Node and in a browser alike. A path that begins with a slash is from the
// repository's root, where /shared/ is the public files. Any other is from build/bench.

/** @type {(path: string) => Promise<ArrayBuffer>} */
export const readBytes = async (path) => (await fetch(path)).arrayBuffer();

/** @type {(path: string) => Promise<ImageBitmap>} */
export const readImage = async (path) =>
    createImageBitmap(await (await fetch(path)).blob(), { premultiplyAlpha: "none", colorSpaceConversion: "none" });

/** For a loader that resolves a file's references against its address. @type {(path: string) => string} */
export const addressOf = (path) => new URL(path, new URL("/build/bench/", globalThis.location?.href ?? "file:")).href;
