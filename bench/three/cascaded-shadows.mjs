import { CSMShadowNode } from "three/addons/csm/CSMShadowNode.js";
import { Mesh } from "three/webgpu";
import { bob, colorOf, createBatch, createBox, createGround, paint, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const side = Math.ceil(Math.sqrt(count));
    const width = side * 3;
    const stage = new Stage(renderer, { alpha: 1, beta: 1.25, radius: width * 0.4, near: 1, far: width * 1.2 });
    stage.addSky(0.3).place(new Mesh(createGround(width + 6), paint())).receiveShadow = true;
    const blocks = Array.from({ length: count }, (_, i) => ({
        geometry: createBox(0.6 + (0.6 * i) / count),
        color: colorOf([5, 7, 3].map((period) => (((i % 20) % period) + 1) / period)),
        matrix: placing([(i % side) * 3 - width / 2, 1 + (i % 7) / 4, Math.floor(i / side) * 3 - width / 2]),
    }));
    const batch = Object.assign(createBatch(paint(), blocks), { castShadow: true });
    stage.addBundle([batch], false);
    stage.advance = bob(batch, 0.01);

    renderer.shadowMap.enabled = true;
    // The cascades are placed within the sun's parent, which may therefore not be mirrored.
    stage.scene.scale.z = 1;
    stage.scene.updateMatrix();
    for (const child of stage.scene.children) child.matrix.scale(child.scale.set(1, 1, -1));
    const sun = Object.assign(stage.addSun([0.6, -1, -0.2], 0.7 * Math.PI), { castShadow: true });
    sun.shadow.mapSize.set(1024, 1024);
    sun.shadow.shadowNode = new CSMShadowNode(sun, { cascades: 4, lightMargin: 20 });
    return stage;
};
