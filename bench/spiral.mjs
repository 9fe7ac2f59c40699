// The lights of the gallery's `clustered-lights`.

/** @typedef {[number, number, number]} Triple */

/** @type {(count: number) => {spot: boolean, position: Triple, diffuse: Triple, range: number, intensity: number}[]} */
export const spiralOfLights = (count) =>
    Array.from({ length: count }, (_, i) => {
        const [radius, turn] = [20 * Math.sqrt((i + 0.5) / count), (((i * 377) % 987) * 2 * Math.PI) / 987];
        const spot = i % 4 === 0;
        return {
            spot,
            position: [radius * Math.cos(turn), spot ? 1.5 : 0.5, radius * Math.sin(turn)],
            diffuse: [(i % 3) / 2, (i % 5) / 4, (i % 7) / 6],
            range: spot ? 3 : 1.8,
            intensity: spot ? 6 : 0.5,
        };
    });
