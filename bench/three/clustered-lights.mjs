import { ClusteredLighting } from "three/addons/lighting/ClusteredLighting.js";
import * as THREE from "three/webgpu";
import { spiralOfLights } from "../spiral.mjs";
import { colorOf, createBatch, createBox, createSphere, finish, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    renderer.lighting = new ClusteredLighting(count);
    const stage = new Stage(renderer, { alpha: -1.2, beta: 1, radius: 20 });
    const geometry = createSphere(2);
    const balls = Array.from({ length: 25 }, (_, i) => ({
        geometry,
        matrix: placing([(i % 5) * 5 - 10, 0, Math.floor(i / 5) * 5 - 10]),
    }));
    const floor = { geometry: createBox(), matrix: placing([0, -0.5, 0], [100, 1, 100]) };
    stage.place(createBatch(finish([0.8, 0.8, 0.8], 0.4), [...balls, floor]));
    for (const { spot, position, diffuse, range, intensity } of spiralOfLights(count)) {
        const light = spot
            ? new THREE.SpotLight(colorOf(diffuse), intensity, range, 0.5, 1)
            : new THREE.PointLight(colorOf(diffuse), intensity, range);
        stage.place(light, position);
        if ("target" in light) stage.place(light.target, [position[0], 0, position[2]]);
    }
    return stage.freezeAll();
};
