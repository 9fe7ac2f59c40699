// Live skeletons, each posed at the whole frame that its baked figure shows.
import { createParade, ELAPSED } from "./character.mjs";

export default (context) => createParade(context, 12, (_, start) => Math.floor((start + ELAPSED) * 60) / 60);
