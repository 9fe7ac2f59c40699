// What the scenes share. They are written in Kish's left-handed coordinates, which the three.js scene mirrors.
import * as THREE from "three/webgpu";

/**
 * @typedef {(renderer: THREE.WebGPURenderer, settings: any) => Stage | Promise<Stage>} Build
 * @typedef {{alpha: number, beta: number, radius: number, target?: number[], near?: number, far?: number}} Orbit
 */

const [FIELD_OF_VIEW, LEFT_HANDED] = [THREE.MathUtils.radToDeg(0.8), new THREE.Vector3(1, 1, -1)];

/** @type {(camera: THREE.Camera, from: number[], to: number[]) => void} */
export function aim(camera, from, [x, y, z]) {
    camera.position.fromArray(from).multiply(LEFT_HANDED);
    camera.lookAt(x, y, -z);
}

/** @type {(aspect: number, near?: number, far?: number) => THREE.PerspectiveCamera} */
export const createCamera = (aspect, near = 0.1, far = 1000) =>
    new THREE.PerspectiveCamera(FIELD_OF_VIEW, aspect, near, far);

/** @type {<T extends THREE.Object3D>(object: T) => T} */
export function freeze(object) {
    object.updateMatrix();
    return Object.assign(object, { matrixAutoUpdate: false });
}

export class Stage {
    scene = new THREE.Scene();
    background = new THREE.Color(0.2, 0.2, 0.3);
    /** @type {(seconds: number) => void} */
    advance = () => {};
    /** @type {(direct: THREE.DirectRenderPipeline) => void} */
    render = (direct) => direct.render(this.scene, this.camera);

    constructor(/** @type {THREE.WebGPURenderer} */ { domElement: canvas }, /** @type {Orbit} */ orbit) {
        this.orbit = { ...orbit };
        /** @type {THREE.PerspectiveCamera | THREE.OrthographicCamera} */
        this.camera = createCamera(canvas.width / canvas.height, orbit.near, orbit.far);
        this.scene.scale.copy(LEFT_HANDED);
        freeze(this.scene);
    }

    turn(/** @type {number} */ angle) {
        const { beta, radius, target = [0, 0, 0] } = this.orbit;
        const alpha = (this.orbit.alpha += angle);
        const toward = [Math.cos(alpha) * Math.sin(beta), Math.cos(beta), Math.sin(alpha) * Math.sin(beta)];
        const eye = toward.map((part, axis) => target[axis] + part * radius);
        aim(this.camera, eye, target);
    }

    /** @type {<T extends THREE.Object3D>(object: T, position?: number[]) => T} */
    place(object, position = [0, 0, 0]) {
        object.position.fromArray(position);
        this.scene.add(freeze(object));
        return object;
    }

    /** Babylon.js does not divide this light by pi. */
    addSky(intensity = 1, toward = [0, 1, 0]) {
        this.place(new THREE.HemisphereLight(0xffffff, 0, intensity * Math.PI), toward);
        return this;
    }

    /** For materials of `paint`, multiply the intensity by pi. @type {(direction: number[], intensity: number) => THREE.DirectionalLight} */
    addSun([x, y, z], intensity) {
        return this.place(new THREE.DirectionalLight(0xffffff, intensity), [-x, -y, -z]);
    }

    /** Their draws are recorded once. Those of a still bundle are not even checked for changes. @type {(objects: THREE.Object3D[], isStill: boolean) => void} */
    addBundle(objects, isStill) {
        const bundle = this.place(Object.assign(new THREE.BundleGroup(), { static: isStill }));
        for (const object of objects) bundle.add(Object.assign(object, { frustumCulled: false }));
    }

    /** Stops the search for changed matrices in each frame. */
    freezeAll() {
        this.scene.updateMatrixWorld(true);
        this.scene.matrixWorldAutoUpdate = false;
        return this;
    }
}

/** For a load that shows nothing. @type {(renderer: THREE.WebGPURenderer) => Stage} */
export const createEmptyStage = (renderer) =>
    Object.assign(new Stage(renderer, { alpha: 0, beta: 1, radius: 1 }), { render() {} });
