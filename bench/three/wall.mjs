// What examples/wall.h makes. The balls of one kind are instances with one material, and a colour and a phase each.
import { instancedBufferAttribute } from "three/tsl";
import { InstancedBufferAttribute, InstancedMesh } from "three/webgpu";
import { layOutWall } from "../wall.mjs";
import { createSphere, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

/**
 * @typedef {import("three/webgpu").Node<"vec3">} Color
 * @typedef {import("three/webgpu").Node<"float">} Phase
 * @typedef {(color: Color, phase: Phase) => import("three/webgpu").Material} Kind
 */

/** @type {(renderer: import("three/webgpu").WebGPURenderer, count: number, kindOf: (index: number) => Kind) => Stage} */
export function buildWall(renderer, count, kindOf) {
    const { radius, segments, balls } = layOutWall(count);
    const stage = new Stage(renderer, { alpha: -1.7, beta: 1.45, radius });
    const geometry = createSphere(1, segments);
    const all = Array.from({ length: count }, (_, i) => i);
    const groups = [...new Set(all.map(kindOf))].map((kind) => {
        const members = all.filter((i) => kindOf(i) === kind);
        const values = members.flatMap((i) => [...balls[i].color, 0]);
        const looks = new InstancedBufferAttribute(Float32Array.from(values), 4);
        const look = instancedBufferAttribute(looks, /** @type {const} */ ("vec4"));
        const mesh = stage.place(new InstancedMesh(geometry, kind(look.rgb, look.a), members.length));
        for (const [at, i] of members.entries()) mesh.setMatrixAt(at, placing(balls[i].position));
        return { members, looks };
    });
    let time = 0;
    stage.advance = () => {
        time += 1 / 64;
        for (const { members, looks } of groups) {
            for (let at = 0; at < members.length; at++) looks.setW(at, time + (members[at] % 16));
            looks.needsUpdate = true;
        }
    };
    return stage;
}
