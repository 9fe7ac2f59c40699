import { createPbr } from "./shared.mjs";
import { buildWall } from "./wall.mjs";

export default (context) => {
    const { lib } = context;
    class Drain extends lib.MaterialPluginBase {
        constructor(material, result, phase) {
            super(material, "Drain", 500, {}, true, true);
            Object.assign(this, { result, phase });
        }
        isCompatible() {
            return true;
        }
        getUniforms() {
            return { ubo: [{ name: "phase", size: 1, type: "float" }] };
        }
        bindForSubMesh(buffer) {
            buffer.updateFloat("phase", this.phase);
        }
        getCustomCode(stage) {
            const lit = this.result;
            const grey = `vec3f(dot(${lit}.rgb, vec3f(0.3, 0.59, 0.11)))`;
            const code = `${lit} = vec4f(mix(${lit}.rgb, ${grey}, 0.5 + 0.5 * sin(uniforms.phase)), ${lit}.a);`;
            return stage === "fragment" ? { CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR: code } : null;
        }
    }
    const scene = buildWall(context, (scene, i, color, phase) => {
        const material =
            i % 2
                ? createPbr(lib, scene, color, { metallic: 0, roughness: 0.4 })
                : Object.assign(new lib.StandardMaterial("paint", scene), {
                      diffuseColor: lib.Color3.FromArray(color),
                  });
        new Drain(material, i % 2 ? "finalColor" : "color", phase);
        return material;
    });
    new lib.HemisphericLight("sky", new lib.Vector3(0, 1, -0.5), scene);
    return scene;
};
