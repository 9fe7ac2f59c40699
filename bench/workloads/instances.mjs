// Thin instances that all move, a still field that is culled on the GPU, and picking: each frame, one pick on the GPU
// and a number of rays.
import { counted } from "../counted.mjs";

export default [
    counted("instances-moving", "instance-lattice", 10_000),
    counted("instances-moving", "instance-lattice", 1_000_000),
    counted("instances-culled", "instance-field", 10_000),
    counted("instances-culled", "instance-field", 1_000_000),
    counted("picking-rays", "picking", 1),
    counted("picking-rays", "picking", 200),
];
