import { createParade, ELAPSED } from "./character.mjs";

export default (context) => createParade(context, 6, (i, start) => start + ELAPSED * (0.8 + (i % 5) * 0.1));
