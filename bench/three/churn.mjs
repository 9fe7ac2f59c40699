import { lattice, ROUGHNESS } from "../lattice.mjs";
import { lightStage } from "./lattice.mjs";
import { colorOf, createBatch, createBox, finish, placing } from "./props.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const [layout, geometry] = [lattice(count), createBox()];
    const stage = lightStage(renderer, layout);
    const parts = layout.items.map(({ size, material, position }) => ({
        geometry,
        color: colorOf(layout.colors[material]),
        matrix: placing(position, [size, size, size]),
    }));
    const batch = stage.place(createBatch(finish([1, 1, 1], ROUGHNESS), parts));
    const instances = parts.map((_, i) => i);
    let next = 0;
    stage.advance = () => {
        for (let left = Math.floor(count / 20); left; left--, next = (next + 1) % count) {
            const instance = (instances[next] = batch.deleteInstance(instances[next]).addInstance(0));
            batch.setMatrixAt(instance, parts[next].matrix).setColorAt(instance, parts[next].color);
        }
    };
    return stage.freezeAll();
};
