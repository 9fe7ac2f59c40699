// What the scripts that show the gallery's character share.
import { addOrbitCamera, ASSETS } from "./shared.mjs";

/** The seconds that have passed by the frame that is saved. */
export const ELAPSED = 0.048;

/** Gives a function that places a copy, with all its groups stopped. */
export async function loadCharacter(lib, scene, url) {
    const pluginOptions = { gltf: { animationStartMode: lib.GLTFLoaderAnimationStartMode.NONE } };
    const container = await lib.LoadAssetContainerAsync(url(`${ASSETS}/character.glb`), scene, { pluginOptions });
    return (position, yaw = 0) => {
        const copy = container.instantiateModelsToScene((name) => name, false, { doNotInstantiate: true });
        const root = new lib.TransformNode("place", scene);
        root.position.fromArray(position);
        root.rotation.y = yaw;
        copy.rootNodes[0].parent = root;
        return {
            mesh: root.getChildMeshes().find((mesh) => mesh.skeleton),
            node: (name) => root.getDescendants().find((node) => node.name === name),
            group: (name) => copy.animationGroups.find((group) => group.name === name),
        };
    };
}

/** Babylon.js blends only groups that are playing, so this plays one too slowly to move. */
export function hold(group, seconds, weight = -1) {
    group.start(true, 1e-9, (seconds % 1) * 60, 60, group.isAdditive);
    group.weight = weight;
}

/** As examples/parade.h, with `timeOf` giving each character's time from its index and head start. */
export async function createParade({ lib, engine, url }, side, timeOf) {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, 1, 1.1, 2 + side * 1.7);
    new lib.HemisphericLight("light", lib.Vector3.Up(), scene);
    const place = await loadCharacter(lib, scene, url);
    for (let i = 0; i < side * side; i++) {
        const [x, z] = [i % side, Math.floor(i / side)].map((cell) => (cell - (side - 1) / 2) * 1.2);
        hold(place([x, 0, z]).group(i % 3 ? "Walk" : "Run"), timeOf(i, (((i * 23) % 60) + 0.5) / 60));
    }
    return scene;
}
