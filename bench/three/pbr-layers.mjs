import { Mesh, MeshPhysicalNodeMaterial } from "three/webgpu";
import { colorOf, createSphere } from "./props.mjs";
import { Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer) => {
    const stage = new Stage(renderer, { alpha: -Math.PI / 2, beta: 1.4, radius: 0.75 });
    stage.addSun([0.5, -0.4, 1], 3);
    const material = new MeshPhysicalNodeMaterial({
        ...{ color: colorOf([0.4, 0.2, 0.2]), roughness: 0.4, iridescence: 0.2 },
        ...{ sheen: 1, sheenColor: colorOf([0.2, 0.5, 1]), sheenRoughness: 0.5, clearcoat: 1, clearcoatRoughness: 0.2 },
    });
    stage.place(new Mesh(createSphere(), material));
    return stage.freezeAll();
};
