// Moving casters, each with a geometry of its own, in four cascades.
import { counted } from "../counted.mjs";

export default [20, 2000].map((count) => counted("cascades", "cascaded-shadows", count));
