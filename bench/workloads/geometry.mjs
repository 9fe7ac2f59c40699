// Vertices that change in every frame: a quarter of a million, in one mesh or in many.
import { counted } from "../counted.mjs";

export default [1, 1024].map((count) => counted("waves", "waves", count));
