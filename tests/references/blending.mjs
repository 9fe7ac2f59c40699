import { ELAPSED, hold, loadCharacter } from "./character.mjs";
import { addOrbitCamera, ASSETS, createPbr, loadEnvironment } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, Math.PI / 2, 1.45, 4.4, [0, 0.9, 0]);
    await loadEnvironment(lib, scene, url(`${ASSETS}/sky.env`));
    const place = await loadCharacter(lib, scene, url);
    const [stout, jogger, starter, waver, bower, looker] = [0, 1, 2, 3, 4, 5].map((i) => place([2.5 - i, 0, 0], 0.6));
    const play = (character, name, time, weight, mode, names) => {
        const group = character.group(name);
        if (names) group.mask = new lib.AnimationGroupMask(names, lib.AnimationGroupMaskMode[mode]);
        if (names) group.removeUnmaskedAnimations();
        hold(group, time + ELAPSED, weight);
    };

    play(stout, "Walk", 0.2, 1);
    stout.mesh.morphTargetManager.getTarget(0).influence = 1;

    play(jogger, "Walk", 0.7, 0.3);
    play(jogger, "Run", 0.7, 0.5);

    play(starter, "Walk", 0.15, 1 - ELAPSED / 0.08);
    play(starter, "Run", 0.15, ELAPSED / 0.08);

    const arm = ["RightArm", "RightForearm", "RightHand"];
    play(waver, "Walk", 0.6, 1, "Exclude", arm);
    play(waver, "Wave", 0.4, 1, "Include", [...arm, "Belly", "Surprise"]);

    lib.AnimationGroup.MakeAnimationAdditive(bower.group("Bow"), { referenceFrame: 0 });
    play(bower, "Walk", 0.3, 1);
    play(bower, "Bow", 0.4, 0.8);

    play(looker, "Run", 0.65, 1, "Exclude", ["Head"]);
    looker.node("Head").rotationQuaternion = lib.Quaternion.FromEulerAngles(-0.2, 0.9, 0);
    const hat = lib.CreateBox("hat", { size: 0.2 }, scene);
    hat.material = createPbr(lib, scene, [1, 0.75, 0.3], { roughness: 0.4 });
    hat.position.y = 0.36;
    hat.parent = looker.node("Head");
    return scene;
};
