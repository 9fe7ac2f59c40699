// Writes lift.json, as Babylon.js saves a flow graph: it eases the node "lift" upwards, and then logs that it has.
import { writeFileSync } from "node:fs";
import * as lib from "@babylonjs/core";

const scene = new lib.Scene(new lib.NullEngine());
const coordinator = new lib.FlowGraphCoordinator({ scene });
const graph = coordinator.createGraph();
const context = graph.createContext();

const curve = new lib.FlowGraphBezierCurveEasingBlock();
curve.controlPoint1.setValue(new lib.Vector2(0.5, 0), context);
curve.controlPoint2.setValue(new lib.Vector2(0.5, 1), context);
const rise = new lib.FlowGraphInterpolationBlock({
    propertyName: "position",
    animationType: lib.Animation.ANIMATIONTYPE_VECTOR3,
    duration: 2,
});
rise.initialValue.setValue(new lib.Vector3(0, 1, 0), context);
rise.endValue.setValue(new lib.Vector3(0, 3, 0), context);
curve.easingFunction.connectTo(rise.easingFunction);

const [ready, play] = [new lib.FlowGraphSceneReadyEventBlock(), new lib.FlowGraphPlayAnimationBlock()];
const log = new lib.FlowGraphConsoleLogBlock();
play.object.setValue(new lib.TransformNode("lift", scene), context);
log.message.setValue("arrived", context);
rise.animation.connectTo(play.animation);
ready.done.connectTo(play.in);
play.done.connectTo(log.in);
graph.addEventBlock(ready);

const saved = {};
coordinator.serialize(saved);
// Its ids are random, so they are counted instead.
const ids = new Map();
const text = JSON.stringify(saved).replace(/[\da-f]{8}-[\da-f-]{27}/g, (id) =>
    ids.set(id, ids.get(id) ?? ids.size).get(id),
);
writeFileSync(new URL("lift.json", import.meta.url), `${text}\n`);
