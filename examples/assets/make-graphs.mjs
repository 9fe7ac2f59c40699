// Writes the node materials graph-*.json, which between them use each family of blocks.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { block, encodeGraph, input, mesh, teleport } from "../../tools/node-graph.mjs";
import { range } from "../../tools/vectors.mjs";

/** @import { Output, Source } from "../../tools/node-graph.mjs" */
/** @type {(type: string) => (left: Source, right: Source) => Output} */
const binary = (type) => (left, right) => block(type, { left, right }).output;
const [add, subtract, multiply] = ["Add", "Subtract", "Multiply"].map(binary);
/** @type {(input: Source, factor: Source) => Output} */
const scale = (input, factor) => block("Scale", { input, factor }).output;
/** @type {(x: Source, y: Source, z: Source) => Output} */
const merge = (x, y, z) => block("VectorMerger", { x, y, z }).xyz;
/** @type {(operation: number, input: Source) => Output} */
const apply = (operation, input) => block("Trigonometry", { input }, { operation }).output;
/** @type {(vector: Source, transform: Source) => Record<string, Output>} */
const transform = (vector, transform) => block("Transform", { vector, transform }, { complementZ: 0, complementW: 1 });
/** @type {(vector: Source) => Output} */
const shown = (vector) => add(scale(vector, 0.5), [0.5, 0.5, 0.5]);
/** @type {(name: string, members?: object) => object} */
const image = (name, members) => ({ texture: { name, url: name, samplingMode: 3, invertY: true, ...members } });

const { uv, eye } = mesh;
const { x: u, y: v } = block("VectorSplitter", { "xy ": uv });
const ramp = merge(u, v, 0.4);
const place = transform(mesh.position, mesh.world);
const turned = block("Transform", { vector: mesh.normal, transform: mesh.world }, { complementW: 0, target: 1 });
const normal = block("Normalize", { input: turned.output }).output;
const surface = { worldPosition: place.output, worldNormal: normal };
const toEye = block("ViewDirection", { worldPosition: place.output, cameraPosition: eye }).output;
const patterns = block("Texture", { uv }, { name: "patterns", ...image("patterns.png") });
const normalMapColor = block("Texture", { uv }, image("dimples.png")).rgb;
const bumped = block("PerturbNormal", { ...surface, uv, normalMapColor, strength: 0.7 }, { invertY: true }).output;

/** Colours in bands, from the bottom up. @type {(...colors: Output[]) => Output} */
const bands = (...colors) =>
    colors.reduce(
        (below, color, i) =>
            block("Conditional", { a: v, b: i / colors.length, true: below, false: color }, { condition: 2 }).output,
    );
/** Floats, three to a band. @type {(...values: Output[]) => Output} */
const lanes = (...values) =>
    bands(...values.flatMap((value, i) => (i % 3 ? [] : [merge(value, values[i + 1] ?? 0, values[i + 2] ?? 0)])));

/** @type {(name: string, color: Record<string, Source>, others?: Record<string, Output>[], at?: Output) => void} */
function save(name, color, others = [], at = place.output) {
    const vertex = block("VertexOutput", {
        vector: transform(transform(at, mesh.view).output, mesh.projection).output,
    });
    const ends = [vertex, block("FragmentOutput", color), ...others];
    writeFileSync(join(import.meta.dirname, `graph-${name}.json`), encodeGraph(ends, { alphaMode: 2 }));
}

const raised = add(u, 0.2);
save("maths", {
    rgb: lanes(
        ...range(18).map((operation) => scale(apply(operation, scale(raised, 0.8)), 0.6)),
        ...range(3).map((kind) => block("Wave", { input: scale(u, 3) }, { kind }).output),
        ...["Divide", "Mod", "Min", "Max", "Distance"].map((type) => binary(type)(v, raised)),
        block("Pow", { value: raised, power: input(2, { name: "power" }) }).output,
        block("SmoothStep", { value: u, edge0: 0.2, edge1: 0.7 }).output,
        block("Step", { value: u, edge: 0.5 }).output,
        block("Clamp", { value: u }, { minimum: 0.3, maximum: 0.6 }).output,
        block("Remap", { input: u, targetMax: v }, { sourceRange: [0.2, 0.9], targetRange: [0.1, 1] }).output,
        block("ArcTan2", { x: u, y: v }).output,
        block("Lerp", { left: 0.9, right: v, gradient: u }).output,
        scale(block("Reciprocal", { input: raised }).output, 0.2),
        block("OneMinus", { input: block("Length", { value: uv }).output }).output,
        add(block("Negate", { value: binary("Dot")(uv, uv) }).output, 1.8),
        // The exclusive or does not compile in Babylon.js.
        ...[0, 1, 2, 3, 4, 5, 7, 8].map(
            (condition) => block("Conditional", { a: apply(5, u), b: 0 }, { condition }).output,
        ),
    ),
});

// The editor's other curves raise negative numbers to powers, which GPUs leave undefined.
const curves = range(27).filter((curveType) => ![19, 22, 23].includes(curveType));
save("curves", { rgb: lanes(...curves.map((curveType) => block("Curve", { input: u }, { curveType }).output)) });

const colorSteps = [0.1, 0.5, 0.8].map((step, i) => ({ step, color: { r: step, g: i % 2, b: 1 - step } }));
const hsl = merge(u, 0.8, 0.4);
save("colors", {
    rgb: bands(
        block("Gradient", { gradient: u }, { colorSteps }).output,
        block("ColorConverter", { "hsl ": hsl }).rgb,
        block("ColorConverter", { "rgb ": ramp }).hsl,
        block("Desaturate", { color: ramp, level: 0.7 }).output,
        block("Posterize", { value: ramp, steps: [5, 5, 5] }).output,
        block("ReplaceColor", { value: ramp, reference: [0.5, 0.6, 0.4], distance: 0.2, replacement: hsl }).output,
        block("ColorMerger", { r: u, b: block("ColorSplitter", { "rgb ": ramp }).g }, { rSwizzle: "b", bSwizzle: "r" })
            .rgb,
        block("NormalBlend", { normalMap0: ramp, normalMap1: hsl }).output,
        block("NLerp", { left: ramp, right: hsl, gradient: u }).output,
    ),
});

const seed = merge(scale(u, 6), scale(v, 6), 1.3);
const cells = block("VoronoiNoise", { seed: uv, offset: 1, density: 7 });
save("noise", {
    rgb: lanes(
        ...[block("SimplexPerlin3D", { seed }).output, u, v],
        ...[false, true].map(
            (manhattanDistance) => block("WorleyNoise3D", { seed, jitter: 1 }, { manhattanDistance }).x,
        ),
        block("WorleyNoise3D", { seed, jitter: 0.8 }, { manhattanDistance: false }).y,
        ...[cells.output, cells.cells, block("RandomNumber", { seed: apply(6, scale(uv, 8)) }).output],
        block("Cloud", { seed, offsetX: 2 }, { octaves: 3 }).output,
        block("Cloud", { seed: scale(uv, 8) }, { octaves: 4 }).output,
    ),
});

const { source } = block("ImageSource", {}, image("patterns.png"));
const sample = (/** @type {Output} */ uv) => block("Texture", { uv, source }).rgb;
const planar = { position: place.xyz, normal: turned.xyz, sharpness: 4, source };
const mirror = {
    ...surface,
    worldNormal: turned.output,
    position: mesh.position,
    world: mesh.world,
    cameraPosition: eye,
    view: mesh.view,
};
save("textures", {
    rgb: bands(
        block("Texture", { uv }, image("patterns.png", { uScale: 2, vOffset: 0.3, wAng: 0.4, level: 0.8 })).rgb,
        sample(block("Rotate2d", { input: uv, angle: 0.6 }).output),
        sample(block("Twirl", { input: uv, strength: 3, center: [0.5, 0.5], offset: [0.1, 0] }).output),
        block("TriPlanar", planar, { projectAsCube: true }).rgb,
        block("BiPlanar", planar).rgb,
        ...[1, 2, 7].map(
            (coordinatesMode) => block("ReflectionTexture", mirror, image("tile.png", { coordinatesMode })).rgb,
        ),
        sample(block("Panner", { uv, speed: [0.2, 0.1], time: 2 }).output),
        block("Texture", { uv }, { convertToLinearSpace: true, ...image("patterns.png") }).rgb,
    ),
});

const rows = { row0: [0.8, 0.3, 0, 0], row1: [-0.2, 0.9, 0.4, 0], row2: [0, 0.2, 1, 0], row3: [0.1, 0, 0, 1] };
const matrix = block("MatrixBuilder", rows).output;
const pixel = binary("Divide")(block("FragCoord").xy, block("ScreenSize").xy);
const onScreen = block("ScreenSpace", { vector: mesh.position, worldViewProjection: mesh.worldViewProjection });
const loop = block("Loop", { input: [0, 0, 0], iterations: input(4, { name: "ripples" }) });
const ripple = scale(apply(2, apply(1, scale(ramp, scale(loop.index, 5)))), 0.3);
const sum = add(block("StorageRead", { loopID: loop.loopID }).value, ripple);
const slopes = block("Derivative", { input: uv });
save(
    "spaces",
    {
        rgb: bands(
            transform(ramp, block("MatrixTranspose", { input: matrix }).output).xyz,
            scale(ramp, block("MatrixDeterminant", { input: multiply(matrix, matrix) }).output),
            block("VectorMerger", { "xy ": apply(14, scale(pixel, 4)), z: block("FrontFacing").output }).xyz,
            merge(onScreen.x, onScreen.y, 0),
            block("Elbow", { input: loop.output }).output,
            transform(ramp, block("Reciprocal", { input: matrix }).output).xyz,
            multiply(ramp, block("VectorSplitter", { xyzw: block("MatrixSplitter", { input: matrix }).col1 }).xyz),
            shown(block("TBN", { normal: ramp, tangent: [1, 0, 0.5, 1], world: mesh.world }).row1),
            block("ImageProcessing", { color: ramp }).rgb,
            block("VectorMerger", { "xy ": scale(add(slopes.dx, slopes.dy), 80) }).xyz,
            shown(block("Reflect", { incident: toEye, normal: turned.xyz }).output),
            shown(block("Refract", { incident: ramp, normal: turned.xyz, ior: 0.7 }).output),
            shown(binary("Cross")(ramp, toEye)),
            block("MeshAttributeExists", { input: ramp, fallback: hsl }, { attributeType: 3 }).output,
        ),
    },
    [
        block("StorageWrite", { loopID: loop.loopID, value: sum }),
        block("FragDepth", { worldPos: place.output, viewProjection: mesh.viewProjection }),
    ],
);

/** @type {(inputs: Record<string, Source>) => Output} */
function lit(inputs) {
    const light = block("Light", { ...surface, cameraPosition: eye, glossiness: 0.5, glossPower: 64, ...inputs });
    const input = add(light.diffuseOutput, scale(light.specularOutput, light.shadow));
    return block("Fog", { worldPosition: place.output, view: mesh.view, input, fogColor: mesh.fogColor }).output;
}
save("floor", {
    rgb: lit({ diffuseColor: input([0.8, 0.8, 0.7], { name: "paint" }), specularColor: [0.1, 0.1, 0.1] }),
});
save("bumps", { rgb: lit({ worldNormal: bumped, diffuseColor: patterns.rgb }) });
const rim = block("Fresnel", { worldNormal: normal, viewDirection: toEye, bias: 0, power: 1.5 }).fresnel;
save("ghost", { rgb: [0.3, 0.9, 1], a: subtract(1, rim) });
const height = scale(apply(1, scale(v, 20)), 0.02);
const slope = { input: height, worldPosition: place.xyz, worldNormal: turned.xyz };
save("ridges", { rgb: shown(block("HeightToNormal", slope, { generateInWorldSpace: true }).xyz) }, [
    block("Discard", { value: apply(14, scale(u, 5)), cutoff: 0.25 }),
]);
const swollen = transform(add(mesh.position, scale(mesh.normal, scale(height, 4))), mesh.world).output;
const sun = block("LightInformation", { worldPosition: swollen });
const facing = block("Negate", { value: binary("Dot")(sun.direction, turned.xyz) }).output;
save(
    "swell",
    { rgb: scale(block("Gradient", { gradient: facing }, { colorSteps }).output, sun.intensity) },
    [],
    swollen,
);

/** @type {(inputs: Record<string, Source>) => Record<string, Output>} */
function pbr(inputs) {
    const gathering = { useSphericalHarmonics: true };
    const { reflection } = block("Reflection", { position: mesh.position, world: mesh.world }, gathering);
    const base = { baseColor: [0.5, 0.05, 0.04], metallic: 0, roughness: 0.5, reflection };
    const switches = { useEnergyConservation: true, useRadianceOcclusion: true, useHorizonOcclusion: true };
    const defaults = {
        alphaTestCutoff: 0.5,
        debugMode: 0,
        debugLimit: 0,
        debugFactor: 1,
    };
    const all = { ...surface, worldNormal: turned.output, view: mesh.view, cameraPosition: eye, ...base, ...inputs };
    return block("PBRMetallicRoughness", all, { ...switches, ...defaults });
}
/** @type {(name: string, inputs: Record<string, Source>) => void} */
const savePbr = (name, inputs) => save(name, { rgb: pbr(inputs).lighting });
savePbr("maps", { baseColor: patterns.rgb, roughness: add(scale(patterns.g, 0.5), 0.3), perturbedNormal: bumped });
savePbr("coat", {
    clearcoat: block("ClearCoat", { intensity: 1, roughness: 0.1, tintColor: [0.7, 0.9, 0.5] }).clearcoat,
});
const velvet = { intensity: 1, color: [0.9, 0.6, 0.8], roughness: 0.5 };
savePbr("sheen", { roughness: 0.8, sheen: block("Sheen", velvet, { albedoScaling: true }).sheen });
const { iridescence } = block("Iridescence", { intensity: 1, thickness: add(scale(v, 300), 200) });
savePbr("film", { baseColor: [0.4, 0.4, 0.4], metallic: 1, roughness: 0.3, iridescence });
const { anisotropy } = block("Anisotropy", { intensity: 0.8, uv, roughness: 0.3 });
// Without a perturbed normal, this layer does not compile in Babylon.js.
savePbr("brushed", { baseColor: [0.8, 0.8, 0.8], metallic: 1, roughness: 0.3, anisotropy, perturbedNormal: bumped });
const { refraction } = block("Refraction", { intensity: 0.9, tintAtDistance: 1 });
const glass = block("SubSurface", { thickness: 0.5, tintColor: [0.6, 0.9, 0.7], refraction });
savePbr("glass", { roughness: 0.1, subsurface: glass.subsurface });
const wax = { thickness: 0.5, tintColor: [1, 0.6, 0.3], translucencyIntensity: 0.8 };
savePbr("wax", { baseColor: [0.8, 0.7, 0.5], subsurface: block("SubSurface", wax).subsurface });

// The alpha of patterns.png serves for heights.
const relief = block("Texture", { uv }, image("patterns.png"));
/** @type {(inputs: Record<string, Source>, members: object) => Record<string, Output>} */
const perturb = (inputs, members) =>
    block("PerturbNormal", { ...surface, uv, normalMapColor, strength: 0.7, ...inputs }, members);
/** @type {(perturbed: Record<string, Output>) => Output} */
const shifted = ({ output, uvOffset }) => add(scale(sample(add(uv, uvOffset)), 0.6), scale(shown(xyz(output)), 0.4));
const xyz = (/** @type {Output} */ xyzw) => block("VectorSplitter", { xyzw }).xyz;
const deep = { viewDirection: toEye, parallaxScale: 0.08 };
save("parallax", { rgb: shifted(perturb({ ...deep, parallaxHeight: relief.a }, { invertX: true })) });
save("relief", { rgb: shifted(perturb({ ...deep, normalMapColor: relief.rgb }, { useParallaxOcclusion: true })) });

const extensions = ["px", "py", "pz", "nx", "ny", "nz"].map((face) => `${face}.png`);
const cube = { customType: "BABYLON.CubeTexture", isCube: true, name: "dusk/", url: "dusk/", extensions };
save("mirrors", {
    rgb: bands(
        ...[3, 5].map(
            (coordinatesMode) => block("ReflectionTexture", mirror, { texture: { ...cube, coordinatesMode } }).rgb,
        ),
        shown(xyz(perturb({}, { useObjectSpaceNormalMap: true }).output)),
        block("ReflectionTexture", mirror, { texture: { ...cube, coordinatesMode: 3, rotationY: 1 } }).rgb,
        ...[8, 9].map(
            (coordinatesMode) => block("ReflectionTexture", mirror, image("tile.png", { coordinatesMode })).rgb,
        ),
    ),
});

const lacquer = { intensity: 0.8, roughness: 0.3, tintColor: [0.7, 0.9, 0.5], uv, normalMapColor };
const milky = { ...wax, translucencyIntensity: 0.4, refraction: block("Refraction", { intensity: 0.4 }).refraction };
const layered = pbr({
    perturbedNormal: bumped,
    clearcoat: block("ClearCoat", lacquer).clearcoat,
    sheen: block("Sheen", velvet, { albedoScaling: true }).sheen,
    subsurface: block("SubSurface", milky).subsurface,
    anisotropy: block("Anisotropy", { intensity: 0.5, uv }).anisotropy,
});
const terms = ["diffuse", "specular", "clearcoat", "sheen"].flatMap((term) => [`${term}Dir`, `${term}Ind`]);
const parts = [...terms, "refraction"].map((term) => apply(8, layered[term]));
// Stripes, so that each term shows all over the ball.
const stripe = apply(14, scale(block("FragCoord").y, 1 / 30));
save("layers", {
    rgb: parts.reduce(
        (below, part, i) =>
            block("Conditional", { a: stripe, b: (i + 1) / 10, true: below, false: part }, { condition: 2 }).output,
        layered.lighting,
    ),
});
const linkedGlass = block("Refraction", { intensity: 1 }, { linkRefractionWithTransparency: true });
savePbr("clear", {
    ...{ baseColor: [0.5, 0.8, 0.9], roughness: 0.15, opacity: u },
    subsurface: block("SubSurface", { thickness: 0.5, refraction: linkedGlass.refraction }).subsurface,
});
savePbr("suede", { sheen: block("Sheen", { ...velvet, intensity: 0.3 }, { linkSheenWithAlbedo: true }).sheen });

/** @type {(...names: string[]) => Record<string, Output>} */
const pick = (...names) => Object.fromEntries(names.map((name) => [name, mesh[name]]));
const morphed = block("MorphTargets", pick("position", "normal", "tangent", "uv"));
const instances = block("Instances", pick("world0", "world1", "world2", "world3", "world"));
const world = block("Bones", { ...pick("matricesIndices", "matricesWeights"), world: instances.output }).output;
const posed = transform(morphed.positionOutput, world).output;
/** @type {(vector: Output) => Output} */
const turn = (vector) => block("Transform", { vector, transform: world }, { complementW: 0, target: 1 }).output;
const worldTangent = turn(xyz(morphed.tangentOutput));
const dimpled = perturb({ worldPosition: posed, worldNormal: turn(morphed.normalOutput), worldTangent }, {}).output;
const dye = merge(scale(instances.instanceID, 0.4), 0.7, teleport(v));
const cloth = block("Light", { worldPosition: posed, worldNormal: dimpled, cameraPosition: eye, diffuseColor: dye });
save("ribbon", { rgb: cloth.diffuseOutput }, [block("ClipPlanes", { worldPosition: posed }, { name: "cut" })], posed);

const depth = block("SceneDepth", { uv }, { name: "depth" }).depth;
const picture = block("CurrentScreen", { uv }, { name: "screen", ...image("patterns.png") }).rgb;
const screen = { source, screenSize: block("ScreenSize").xy };
// Its taps fall at random, so they are kept close together here.
const { occlusion } = block("AmbientOcclusion", screen, { radius: 1e-5, area: 0.3, fallOff: -0.5 });
save("monitor", { rgb: add(scale(picture, scale(occlusion, 0.4)), scale([1, 1, 1], subtract(1, depth))), a: 1 });
