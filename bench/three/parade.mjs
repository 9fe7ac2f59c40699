// The gallery's `characters`. three.js has no baked animation for `crowd`.
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { AnimationMixer } from "three/webgpu";
import { lineUp } from "../parade.mjs";
import { loadGltf } from "./gltf.mjs";
import { freeze, Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { count }) => {
    const { radius, members } = lineUp(count);
    const stage = new Stage(renderer, { alpha: 1, beta: 1.1, radius }).addSky();
    const { scene, animations } = await loadGltf(renderer, "/examples/assets/character.glb");
    scene.traverse((part) => (part.frustumCulled = false));
    const mixer = new AnimationMixer(stage.scene);
    const characters = members.map(({ x, z, clip, start, speed }) => {
        const character = clone(scene);
        character.position.set(x, 0, z);
        const [played] = animations.filter(({ name }) => name === clip);
        Object.assign(mixer.clipAction(played, character).play(), { time: start, timeScale: speed });
        return freeze(character);
    });
    stage.addBundle(characters, false);
    stage.advance = (seconds) => mixer.update(seconds);
    return stage;
};
