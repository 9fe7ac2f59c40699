// Times what happens once, each time in a fresh process: start-up, loading, compiling shaders, streaming and saving.
// Usage: node bench/loading.mjs [PATTERN]
import { statSync } from "node:fs";
import { comparePeers } from "./agreement.mjs";
import { FILES, SMALL_CANVAS } from "./files.mjs";
import { findFile, MODEL_RMSE, MODELS, STREAMED } from "./models.mjs";
import { bundlePeers, peersOf } from "./peers.mjs";
import { inRounds, runKish, runPeer, withMemory } from "./processes.mjs";
import { record } from "./results.mjs";
import { chosen, OUT } from "./settings.mjs";
import { SIZES } from "./sized.mjs";

/**
 * @typedef {import("./models.mjs").Source} Source
 * @typedef {Record<string, import("./results.mjs").Figures>} Engines
 * @typedef {Partial<Source> & {name: string, table: string, scene?: string, job?: string, measure: (row: Row, path: string) => Promise<Engines>, environment?: object, format?: string, size?: string, canvas?: object}} Row
 */

/** Mesa's and NVIDIA's. */
const NO_SHADER_CACHE = { MESA_SHADER_CACHE_DISABLE: "true", __GL_SHADER_DISK_CACHE: "0" };

/** With a first round that only fills the driver's shader cache, unless the row has none. @type {(row: Row, measure: Parameters<typeof inRounds>[1]) => Promise<Engines>} */
const timeEach = (row, measure) => inRounds(["kish", ...peersOf(row)], measure, !row.environment);

/** From before the device until one box is drawn. @type {Row["measure"]} */
const timeStart = ({ environment, ...row }) =>
    timeEach({ environment, ...row }, async (engine) => {
        if (engine !== "kish") {
            const figures = await runPeer(engine, { ...row, settings: { count: 1 } }, { environment });
            return figures.fault ? figures : { time_ms: Number(figures.start_ms) + Number(figures.load_ms) };
        }
        const figures = await runKish(["kish-workload", "still", "--count", "1", "--frames", "1"], { environment });
        return figures.fault ? figures : { time_ms: figures.first_frame_ms, adapter: figures.adapter };
    });

/** @type {Row["measure"]} */
const timeFile = (row, file) =>
    timeEach(row, async (engine) =>
        engine === "kish"
            ? withMemory(await runKish(["kish-load-time", `${row.job}`, file]))
            : runPeer(engine, { ...row, settings: { file, ...SMALL_CANVAS } }),
    );

/** @type {Row["measure"]} */
async function timeModel(row, model) {
    const { name, environment } = row;
    const engines = await timeEach(row, async (engine) => {
        const picture = `${name}-${engine}.png`;
        if (engine !== "kish") return runPeer(engine, { ...row, settings: { model } }, { picture, environment });
        return withMemory({
            ...(await runKish(["kish-load-time", "model", model, picture], { environment })),
            picture,
        });
    });
    return comparePeers(engines, MODEL_RMSE);
}

/** @type {Row["measure"]} */
const timeStream = (row, model) => timeEach(row, () => runKish(["kish-load-time", "stream", model]));

/** The peers have no encoders, so a server gives their pixels to sharp. @type {Row["measure"]} */
const timeSave = (row, model) =>
    inRounds(["kish", ...peersOf(row)], async (engine) => {
        const picture = `saved-${engine}.${row.format}`;
        const { fault, time_ms, adapter } = await (engine === "kish"
            ? runKish(["kish-load-time", `save-${row.size}`, model, picture])
            : runPeer(engine, { ...row, settings: { model, timesSaving: true, ...row.canvas } }, { picture }));
        return fault
            ? { fault }
            : { time_ms, size_kb: (statSync(picture, { throwIfNoEntry: false })?.size ?? 0) / 1000, adapter };
    });

/** @type {(prefix: string, pattern: RegExp, more: Omit<Row, "name">) => Row[]} */
const onModels = (prefix, pattern, more) =>
    MODELS.filter(({ name }) => pattern.test(name)).map((model) => ({
        ...model,
        ...more,
        name: `${prefix}-${model.name}`,
    }));

const start = { table: "start-up", scene: "still", measure: timeStart };
const models = { table: "models", scene: "any-model", measure: timeModel };
const saving = { table: "saving", scene: "any-model", without: ["babylon", "three"], measure: timeSave };
/** @type {Row[]} */
const rows = chosen([
    { ...start, name: "start" },
    { ...start, name: "start-cold", environment: NO_SHADER_CACHE },
    ...onModels("load", /./, models),
    ...onModels("cold", /ClearCoat|FlightHelmet/, { ...models, environment: NO_SHADER_CACHE }),
    ...FILES.map((file) => ({ ...file, table: "files", measure: timeFile })),
    ...onModels("stream", STREAMED, { table: "streaming", measure: timeStream }),
    ...["raw", "png", "jpeg", "webp"].flatMap((format) =>
        Object.entries(SIZES).flatMap(([size, canvas]) =>
            onModels(`save-${format}-${size}`, /FlightHelmet/, { ...saving, format, size, canvas }),
        ),
    ),
]);

process.chdir(OUT);
await bundlePeers(rows);
for (const row of rows) {
    const path = row.file ? await findFile({ ...row, file: row.file }) : "";
    if (path !== undefined) record({ table: row.table, name: row.name, engines: await row.measure(row, path) });
}
