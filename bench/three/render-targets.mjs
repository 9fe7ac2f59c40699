import * as THREE from "three/webgpu";
import { createBox, createSphere, paint } from "./props.mjs";
import { aim, createCamera, Stage } from "./stage.mjs";

const FILM_LAYER = 1;

/** @type {import("./stage.mjs").Build} */
export default (renderer) => {
    const stage = new Stage(renderer, { alpha: -1.3, beta: 1.3, radius: 7 }).addSky(1, [0.3, 1, -0.5]);
    const { scene, camera, background } = stage;
    stage.place(new THREE.Mesh(createBox(), paint([0.9, 0.3, 0.2])), [-1.5, -1, 0]);
    scene.traverse(({ layers }) => layers.enable(FILM_LAYER));
    stage.place(new THREE.Mesh(createSphere(), paint([0.2, 0.5, 0.9])), [0, -1, 0]);
    stage.place(new THREE.Mesh(createSphere(), paint()), [0, -1, 0]).layers.set(FILM_LAYER);
    const torus = new THREE.TorusGeometry(0.5, 0.25, 16, 16).rotateX(Math.PI / 2);
    stage.place(new THREE.Mesh(torus, paint([0.9, 0.8, 0.2])), [1.5, -1, 0]);
    const film = new THREE.RenderTarget(256, 192, { samples: 4 });
    const screen = new THREE.PlaneGeometry(4, 3).rotateX(Math.PI);
    stage.place(new THREE.Mesh(screen, new THREE.MeshBasicNodeMaterial({ map: film.texture })), [0, 1.2, 2]);

    const { width, height } = renderer.domElement;
    const [filmCamera, cornerCamera] = [createCamera(4 / 3), createCamera((0.3 * width) / (0.4 * height))];
    filmCamera.layers.set(FILM_LAYER);
    aim(filmCamera, [0, 0.5, -3.5], [-0.6, -1, 0]);
    aim(cornerCamera, [0, 5, -3], [0, 0, 0.5]);
    const green = new THREE.Color(0.1, 0.3, 0.2);
    stage.render = () => {
        renderer.autoClearColor = true;
        renderer.setClearColor(green);
        renderer.setRenderTarget(film);
        renderer.render(scene, filmCamera);
        renderer.setRenderTarget(null);
        renderer.setClearColor(background);
        renderer.setViewport(0, 0, width, height);
        renderer.render(scene, camera);
        renderer.autoClearColor = false;
        renderer.setViewport(0, 0, 0.3 * width, 0.4 * height);
        renderer.render(scene, cornerCamera);
    };
    return stage.freezeAll();
};
