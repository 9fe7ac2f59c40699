// Still boxes five million units from zero, each placed in doubles, under a moving camera.
import { counted } from "../counted.mjs";

export default [100, 4900].map((count) =>
    counted("far-boxes", "scene201-high-precision-jitter-hpm-on", count, "far-boxes"),
);
