import { ASSETS } from "./shared.mjs";

export default (context) => {
    context.frames = 4; // its animations spend the first frame at their start
    return context.lib.LoadSceneAsync(context.url(`${ASSETS}/yard.babylon`), context.engine);
};
