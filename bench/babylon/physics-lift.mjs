// The gallery's `physics-lift`, in Babylon.js with Havok.
import * as lib from "@babylonjs/core";
import loadHavok from "@babylonjs/havok";
import { readBytes } from "../read.mjs";
import { createFinish, createLitScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

const STACK_HEIGHT = 4;
const HAVOK = "/node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm";

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => Promise<lib.Scene>} */
export default async (engine, { count }) => {
    const side = Math.ceil(Math.sqrt(count / STACK_HEIGHT));
    const width = side * 1.5;
    const scene = createLitScene(engine, 1, 1, width * 1.5 + 8);
    const havok = await loadHavok({ wasmBinary: await readBytes(HAVOK) });
    scene.enablePhysics(new lib.Vector3(0, -9.81, 0), new lib.HavokPlugin(true, havok));

    const crates = place(lib.CreateBox("crates", {}, scene), createFinish(scene, [0.8, 0.4, 0.2]));
    const matrices = new Float32Array(count * 16);
    for (let i = 0; i < count; i++) {
        const stack = Math.floor(i / STACK_HEIGHT);
        const [x, z] = [stack % side, Math.floor(stack / side)].map((cell) => cell * 1.5 - width / 2 + 0.75);
        lib.Matrix.Translation(x, (i % STACK_HEIGHT) + 0.5, z).copyToArray(matrices, i * 16);
    }
    Object.assign(crates, { doNotSyncBoundingInfo: true, alwaysSelectAsActiveMesh: true });
    crates.thinInstanceSetBuffer("matrix", matrices, 16, false);
    const surface = { friction: 0.6, restitution: 0 };
    new lib.PhysicsAggregate(crates, lib.PhysicsShapeType.BOX, { ...surface, mass: 1 }, scene);

    const lift = lib.CreateBox("lift", { width, depth: width }, scene);
    lift.material = createFinish(scene, [0.4, 0.4, 0.4]);
    lift.position.y = -0.5;
    const { body } = new lib.PhysicsAggregate(lift, lib.PhysicsShapeType.BOX, { ...surface, mass: 0 }, scene);
    body.setMotionType(lib.PhysicsMotionType.ANIMATED);

    const [goal, level] = [lib.Vector3.Zero(), lib.Quaternion.Identity()];
    let time = 0;
    scene.onBeforeAnimationsObservable.add(() => {
        time += engine.getDeltaTime() / 1000;
        body.setTargetTransform(goal.set(0, -0.5 * Math.cos(time), 0), level);
    });
    return snapshot(scene, () => lift.transferToEffect(lift.computeWorldMatrix()));
};
