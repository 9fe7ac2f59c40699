// Kish's shapes and materials, as near as three.js has them.
import * as THREE from "three/webgpu";

/** @type {(color: number[]) => THREE.Color} */
export const colorOf = (color) => new THREE.Color().fromArray(color);

export const createBox = (size = 1) => new THREE.BoxGeometry(size, size, size);

export const createSphere = (diameter = 1, segments = 32) =>
    new THREE.SphereGeometry(diameter / 2, 2 * segments + 4, segments + 2).rotateY(Math.PI);

export const createGround = (width = 1, cells = 1) =>
    new THREE.PlaneGeometry(width, width, cells, cells).rotateX(-Math.PI / 2);

/** A physical material that is not metal. */
export const finish = (color = [1, 1, 1], roughness = 0.5) =>
    new THREE.MeshStandardNodeMaterial({ color: colorOf(color), roughness });

/** A standard material. three.js scales a highlight by its sharpness and by the light's angle, which makes it about 7 times as bright. */
export const paint = (color = [1, 1, 1], specular = 1) =>
    specular
        ? new THREE.MeshPhongNodeMaterial({
              color: colorOf(color),
              specular: new THREE.Color().setScalar(specular / 7),
              shininess: 64,
          })
        : new THREE.MeshLambertNodeMaterial({ color: colorOf(color) });

/**
 * Meshes whose materials differ only in colour, as one object. It neither culls nor sorts them unless told to.
 * @param {THREE.Material} material
 * @param {{geometry: THREE.BufferGeometry, color?: THREE.Color, matrix: THREE.Matrix4}[]} parts
 */
export function createBatch(material, parts) {
    const geometries = [...new Set(parts.map(({ geometry }) => geometry))];
    const vertexCount = geometries.reduce((sum, { attributes }) => sum + attributes.position.count, 0);
    const indexCount = geometries.reduce((sum, { index }) => sum + (index?.count ?? 0), 0);
    const batch = new THREE.BatchedMesh(parts.length, vertexCount, indexCount, material);
    const ids = new Map(geometries.map((geometry) => [geometry, batch.addGeometry(geometry)]));
    for (const { geometry, color, matrix } of parts) {
        const instance = batch.addInstance(ids.get(geometry) ?? 0);
        batch.setMatrixAt(instance, matrix);
        if (color) batch.setColorAt(instance, color);
    }
    return Object.assign(batch, { perObjectFrustumCulled: false, sortObjects: false, frustumCulled: false });
}

/** @type {(position: number[], scaling?: number[]) => THREE.Matrix4} */
export const placing = ([x, y, z], [width, height, depth] = [1, 1, 1]) =>
    new THREE.Matrix4().makeScale(width, height, depth).setPosition(x, y, z);

/** Moves a batch's meshes down in one frame and back in the next. @type {(batch: THREE.BatchedMesh, step: number) => () => void} */
export function bob(batch, step) {
    const matrices = Array.from({ length: batch.instanceCount }, (_, i) => batch.getMatrixAt(i, new THREE.Matrix4()));
    return () => {
        const rise = (step = -step);
        for (let i = 0; i < matrices.length; i++) {
            matrices[i].elements[13] += rise;
            batch.setMatrixAt(i, matrices[i]);
        }
    };
}
