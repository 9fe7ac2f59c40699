import { materialColor, normalGeometry, positionGeometry, texture, uv, vec4 } from "three/tsl";
import * as THREE from "three/webgpu";
import { colorOf } from "./props.mjs";
import { buildWall, phase } from "./wall.mjs";

const RIPPLES = 14;

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const stripes = new THREE.DataTexture(Uint8Array.of(255, 255, 255, 255, 90, 120, 160, 255), 2, 1);
    const filters = { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter };
    Object.assign(stripes, { ...filters, wrapS: THREE.RepeatWrapping, needsUpdate: true });
    const swell = positionGeometry.y.mul(RIPPLES).add(phase).sin();
    const positionNode = positionGeometry.add(normalGeometry.mul(swell.mul(0.05)));
    const stripe = texture(stripes, uv().mul(3)).rgb;
    const fragmentNode = vec4(stripe.mul(materialColor.rgb).mul(swell.toVarying().mul(0.3).add(0.7)), 0.6);
    const additive = { transparent: true, blending: THREE.AdditiveBlending, depthWrite: false };
    return buildWall(renderer, count, (i, color) => {
        const material = new THREE.MeshBasicNodeMaterial({ color: colorOf(color), ...(i % 4 === 3 && additive) });
        return Object.assign(material, { positionNode, fragmentNode });
    }).freezeAll();
};
