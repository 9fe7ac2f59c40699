import { ASSETS } from "./shared.mjs";

export default (context) => {
    context.frames = 4; // its animations spend the first frame at their start
    // Babylon.js reads a file's shadow generators only once it has made one.
    const { Scene, ShadowGenerator, PointLight, Vector3 } = context.lib;
    const primer = new Scene(context.engine);
    new ShadowGenerator(16, new PointLight("primer", Vector3.Zero(), primer));
    primer.dispose();
    return context.lib.LoadSceneAsync(context.url(`${ASSETS}/yard.babylon`), context.engine);
};
