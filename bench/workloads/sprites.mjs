// 2D sprites that all move, and still billboards that are sorted for a turning camera.
import { counted } from "../counted.mjs";

export default [
    counted("sprites-moving", "sprite-swarm", 100),
    counted("sprites-moving", "sprite-swarm", 200_000),
    counted("billboards-sorted", "billboards", 500),
    counted("billboards-sorted", "billboards", 50_000),
];
