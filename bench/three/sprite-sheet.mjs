// As in examples/sprite_sheet.h. The sprites are instances of one Sprite.
import { instancedBufferAttribute, texture, uv, vec2 } from "three/tsl";
import * as THREE from "three/webgpu";
import { readImage } from "../read.mjs";

const CELL = 64;

/**
 * `places` has x, y, z and the turn of each sprite, and `frames` its cell.
 * @type {(places: THREE.InstancedBufferAttribute, frames: THREE.InstancedBufferAttribute, size: number) => Promise<THREE.Sprite>}
 */
export async function createSprites(places, frames, size) {
    const image = await readImage("/examples/assets/sprites.png");
    const sheet = new THREE.Texture(image);
    Object.assign(sheet, { flipY: false, generateMipmaps: false, minFilter: THREE.LinearFilter, needsUpdate: true });
    const [columns, rows] = [image.width / CELL, image.height / CELL];
    const place = instancedBufferAttribute(places, /** @type {const} */ ("vec4"));
    const frame = instancedBufferAttribute(frames, /** @type {const} */ ("float"));
    const cell = vec2(frame.mod(columns), frame.div(columns).floor());
    const material = new THREE.SpriteNodeMaterial({
        positionNode: place.xyz,
        rotationNode: place.w,
        scaleNode: vec2(size),
        colorNode: texture(sheet, uv().flipY().add(cell).div(vec2(columns, rows)).toVarying()),
        depthWrite: false,
    });
    return Object.assign(new THREE.Sprite(material), { count: frames.count, frustumCulled: false });
}
