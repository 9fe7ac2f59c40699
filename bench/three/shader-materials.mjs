import { normalGeometry, positionGeometry, positionLocal, texture, uv, vec4 } from "three/tsl";
import * as THREE from "three/webgpu";
import { buildWall } from "./wall.mjs";

const RIPPLES = 14;

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const stripes = new THREE.DataTexture(Uint8Array.of(255, 255, 255, 255, 90, 120, 160, 255), 2, 1);
    const filters = { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter };
    Object.assign(stripes, { ...filters, wrapS: THREE.RepeatWrapping, needsUpdate: true });
    /** @type {import("./wall.mjs").Kind} */
    const solid = (tint, phase) => {
        const swell = positionGeometry.y.mul(RIPPLES).add(phase).sin();
        const stripe = texture(stripes, uv().mul(3)).rgb;
        return Object.assign(new THREE.NodeMaterial(), {
            positionNode: positionLocal.add(normalGeometry.mul(swell.mul(0.05))),
            fragmentNode: vec4(stripe.mul(tint).mul(swell.toVarying().mul(0.3).add(0.7)), 0.6),
        });
    };
    /** @type {import("./wall.mjs").Kind} */
    const glowing = (tint, phase) =>
        Object.assign(solid(tint, phase), { transparent: true, blending: THREE.AdditiveBlending, depthWrite: false });
    return buildWall(renderer, count, (i) => (i % 4 === 3 ? glowing : solid)).freezeAll();
};
