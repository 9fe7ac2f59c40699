export const SIZES = { "720p": { width: 1280, height: 720 }, "4k": { width: 3840, height: 2160 } };

/**
 * A gallery scene whose cost lies in its pixels, at each size, beside the peers' `scene`.
 * @type {(name: string, gallery?: string) => import("./workloads.mjs").Workload[]}
 */
export const sized = (name, gallery = name) =>
    Object.entries(SIZES).map(([label, { width, height }]) => ({
        name: `${name}-${label}`,
        kish: ["kish-gallery", gallery, "--size", `${width}x${height}`],
        scene: name,
        settings: { width, height },
    }));
