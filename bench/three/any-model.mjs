// What bench/model_page.c shows.
import { AnimationMixer, Box3, Vector3 } from "three/webgpu";
import { allowGlass, loadGltf } from "./gltf.mjs";
import { Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { model }) => {
    const { scene: root, animations } = await loadGltf(renderer, model);
    const bounds = new Box3().setFromObject(root);
    const [target, radius] = [bounds.getCenter(new Vector3()).toArray(), bounds.getSize(new Vector3()).length() * 1.5];
    const orbit = { alpha: -Math.PI / 2, beta: Math.PI / 2, radius, target, near: radius / 100, far: radius * 1000 };
    const stage = new Stage(renderer, orbit).addSky();
    allowGlass(renderer, stage, stage.place(root));
    const mixer = new AnimationMixer(root);
    if (animations.length) mixer.clipAction(animations[0]).play();
    stage.advance = (seconds) => mixer.update(seconds);
    return stage;
};
