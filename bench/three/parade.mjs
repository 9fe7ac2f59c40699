// The gallery's `characters`. three.js has no baked animation for `crowd`.
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { AnimationMixer } from "three/webgpu";
import { loadGltf } from "./gltf.mjs";
import { freeze, Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { count }) => {
    const side = Math.ceil(Math.sqrt(count));
    const stage = new Stage(renderer, { alpha: 1, beta: 1.1, radius: 2 + side * 1.7 }).addSky();
    const { scene, animations } = await loadGltf(renderer, "/examples/assets/character.glb");
    scene.traverse((part) => (part.frustumCulled = false));
    const mixer = new AnimationMixer(stage.scene);
    const characters = Array.from({ length: count }, (_, i) => {
        const character = clone(scene);
        const [x, z] = [i % side, Math.floor(i / side)].map((cell) => (cell - (side - 1) / 2) * 1.2);
        character.position.set(x, 0, z);
        const [clip] = animations.filter(({ name }) => name === (i % 3 ? "Walk" : "Run"));
        const pace = { time: (((i * 23) % 60) + 0.5) / 60, timeScale: 0.8 + (i % 5) * 0.1 };
        Object.assign(mixer.clipAction(clip, character).play(), pace);
        return freeze(character);
    });
    stage.addBundle(characters, false);
    stage.advance = (seconds) => mixer.update(seconds);
    return stage;
};
