// The gallery's `material-plugins`, in Babylon Lite.
import {
    addToScene,
    createHemisphericLight,
    createPbrMaterial,
    createSolidTexture2D,
    createStandardMaterial,
    enableMaterialPlugins,
    markMaterialUboDirty,
} from "@babylonjs/lite";
import { buildWall } from "./wall.mjs";

/** @type {(block: string) => string} */
const drain = (block) => `
let drained = mix(color.rgb, vec3f(dot(color.rgb, vec3f(0.3, 0.59, 0.11))), 0.5 + 0.5 * sin(${block}.phase));
color.r = drained.r;
color.g = drained.g;
color.b = drained.b;`;

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {count: number}) => import("@babylonjs/lite").SceneContext} */
export default (engine, { count }) => {
    const white = createSolidTexture2D(engine, 1, 1, 1);
    const ormTexture = createSolidTexture2D(engine, 1, 0.4, 0);
    const scene = buildWall(engine, count, (i, color) => {
        const physical = i % 2 === 1;
        const material = physical
            ? createPbrMaterial({ baseColorTexture: white, baseColorFactor: [...color, 1], ormTexture })
            : Object.assign(createStandardMaterial(), { diffuseColor: color });
        const code = { CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR: drain(physical ? "material" : "pluginUbo") };
        let latest = 0;
        material.plugins = [
            {
                name: "Drain",
                dynamic: true,
                getCustomCode: (stage) => (stage === "fragment" ? code : null),
                getUniforms: () => ({ ubo: [{ name: "phase", type: "f32" }] }),
                writeUbo(data, offsets) {
                    data[(offsets.get("phase") ?? 0) / 4] = latest;
                },
            },
        ];
        const setPhase = (/** @type {number} */ phase) => {
            latest = phase;
            if (physical) markMaterialUboDirty(material);
        };
        return { material, setPhase };
    });
    addToScene(scene, createHemisphericLight([0, 1, -0.5], 1));
    enableMaterialPlugins(scene);
    return scene;
};
