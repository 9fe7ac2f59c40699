// The gallery's `depth-of-field`. Both effects are Gaussian blurs, as Kish's are: three.js's `dof` and `bloom` cost more
// and look less like them.
import { gaussianBlur } from "three/addons/tsl/display/GaussianBlurNode.js";
import { convertToTexture, float, luminance, mix, pass } from "three/tsl";
import * as THREE from "three/webgpu";
import { colorOf, createBatch, createBox, paint, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

const [FOCUS, CONFUSION, BLOOM_THRESHOLD] = [8.5, 1.97, 0.4 ** (1 / 2.2)];
const PAINTS = [
    [0.8, 0.25, 0.2],
    [0.2, 0.6, 0.3],
    [0.25, 0.4, 0.85],
];

/** @type {import("./stage.mjs").Build} */
export default (renderer) => {
    const stage = new Stage(renderer, { alpha: -1.2, beta: 1.15, radius: 9 }).addSky(1, [0.4, 1, -0.2]);
    const geometry = createBox();
    /** @type {(size: number, color: number[], position: number[]) => Parameters<typeof createBatch>[1][0]} */
    const box = (size, color, position) => ({
        geometry,
        color: colorOf(color),
        matrix: placing(position, [size, size, size]),
    });
    const [blocks, lamps] = [[box(24, [0.3, 0.3, 0.3], [0, -12.5, 0])], /** @type {ReturnType<typeof box>[]} */ ([])];
    for (let row = 0; row < 7; row++) {
        for (let column = 0; column < 7; column++) {
            const [x, z] = [(column - 3) * 2.5, (row - 2) * 2.5];
            blocks.push(box(1, PAINTS[(row + column) % 3], [x, 0, z]));
            lamps.push(box(0.3, [1, 0.9, 0.6], [x, 0.7, z]));
        }
    }
    const batches = [createBatch(paint([1, 1, 1], 0), blocks), createBatch(new THREE.MeshBasicNodeMaterial(), lamps)];
    stage.addBundle(batches, true);

    const picture = pass(stage.scene, stage.camera, { samples: 4 });
    const color = picture.getTextureNode();
    const confusion = float(FOCUS).div(picture.getViewZNode()).add(1).abs().mul(CONFUSION).saturate();
    const half = { resolutionScale: 0.5 };
    const focused = convertToTexture(mix(color, gaussianBlur(color, confusion, 7, half), confusion.mul(3).saturate()));
    const glow = gaussianBlur(focused.mul(luminance(focused.rgb).step(BLOOM_THRESHOLD)), 1, 8, half);
    const pipeline = new THREE.RenderPipeline(renderer, focused.add(glow));
    stage.render = () => pipeline.render();
    return stage.freezeAll();
};

export const rendererOptions = { antialias: false }; // the scene's pass has it, and the effects need none
