// The gallery's `physics-lift`, in Babylon Lite with Havok.
import loadHavok from "@babylonjs/havok";
import * as lite from "@babylonjs/lite";
import { readBytes } from "../read.mjs";
import { createFinish, createLitScene } from "./props.mjs";

const STACK_HEIGHT = 4;

/** @type {(engine: lite.EngineContext, settings: {count: number}) => Promise<lite.SceneContext>} */
export default async (engine, { count }) => {
    const side = Math.ceil(Math.sqrt(count / STACK_HEIGHT));
    const width = side * 1.5;
    const scene = createLitScene(engine, 1, 1, width * 1.5 + 8);
    const wasmBinary = await readBytes("/node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm");
    const world = lite.createHavokWorld(scene, await loadHavok({ wasmBinary }));
    lite.setPhysicsTimestepMs(world, 16);
    await lite.enableHavokThinInstancePhysics(world);

    const crates = Object.assign(lite.createBox(engine, 1), { material: createFinish(engine, 0.8, 0.4, 0.2) });
    const matrices = new Float32Array(count * 16);
    for (let i = 0; i < count; i++) {
        const stack = Math.floor(i / STACK_HEIGHT);
        const [x, z] = [stack % side, Math.floor(stack / side)].map((cell) => cell * 1.5 - width / 2 + 0.75);
        matrices.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, (i % STACK_HEIGHT) + 0.5, z, 1], i * 16);
    }
    lite.setThinInstances(crates, matrices, count);
    lite.addToScene(scene, crates);
    const surface = { friction: 0.6, restitution: 0 };
    lite.createPhysicsAggregate(world, crates, lite.PhysicsShapeType.BOX, { ...surface, mass: 1 });

    const lift = Object.assign(lite.createBox(engine, 1), { material: createFinish(engine, 0.4, 0.4, 0.4) });
    lift.scaling.set(width, 1, width);
    lift.position.y = -0.5;
    lite.addToScene(scene, lift);
    const extents = { x: width, y: 1, z: width };
    const { body } = lite.createPhysicsAggregate(world, lift, lite.PhysicsShapeType.BOX, {
        ...surface,
        mass: 0,
        extents,
    });
    lite.setPhysicsBodyMotionType(world, body, lite.PhysicsMotionType.ANIMATED);
    lite.setPhysicsBodyPrestepType(body, lite.PhysicsPrestepType.ACTION);

    let time = 0;
    lite.onBeforeRender(scene, (milliseconds) => (lift.position.y = -0.5 * Math.cos((time += milliseconds / 1000))));
    return scene;
};
