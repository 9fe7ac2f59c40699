// Rigid bodies that are all awake and all in contact, stepped and drawn. Lite has Havok.
import { counted } from "../counted.mjs";

export default [100, 5000].map((count) => counted("physics", "physics-lift", count));
