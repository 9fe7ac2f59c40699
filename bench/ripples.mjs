/**
 * The two poses that the gallery's `waves` takes by turns, from a level sheet's positions.
 * @type {(flat: ArrayLike<number>) => {positions: Float32Array<ArrayBuffer>, normals: Float32Array<ArrayBuffer>}[]}
 */
export const ripples = (flat) =>
    [0, 0.1].map((shift) => {
        const positions = Float32Array.from(flat);
        const normals = new Float32Array(positions.length);
        for (let at = 0; at < positions.length; at += 3) {
            const phase = positions[at] * 12 + shift;
            const slope = 0.6 * Math.cos(phase);
            positions[at + 1] = 0.05 * Math.sin(phase);
            normals.set([-slope / Math.hypot(slope, 1), 1 / Math.hypot(slope, 1), 0], at);
        }
        return { positions, normals };
    });
