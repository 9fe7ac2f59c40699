// The modules that are made for each program: src/platform/web/modules.d.ts declares them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const PLATFORM = join(ROOT, "src/platform/web");

/** @typedef {{file: string, blocks: boolean}} Provider */

/**
 * Finds the script that exports each name. A later file wins. An async function blocks its caller in C.
 * @type {(files: string[]) => Map<string, Provider>}
 */
function findProviders(files) {
    const providers = new Map();
    for (const file of files) {
        for (const [, isAsync, name] of readFileSync(file, "utf8").matchAll(
            /^export (async )?(?:const|function) (\w+)/gm,
        )) {
            providers.set(name, { file, blocks: Boolean(isAsync) });
        }
    }
    return providers;
}

/** The codes' names and words, from their one table. @type {() => string} */
function writeErrors() {
    const rows = [...readFileSync(join(ROOT, "include/kish/error.h"), "utf8").matchAll(/ROW\((KISH_\w+), (".*")\)/g)];
    return `export const NAMES = ${JSON.stringify(rows.map((row) => row[1]))};
        const TEXTS = [${rows.map((row) => row[2])}];
        export const explain = (code, message) => (message ? message + " (" + TEXTS[code] + ")" : TEXTS[code]);`;
}

/**
 * The source of each module by its name, for a program with these imports. `scripts` may provide them too.
 * @type {(imports: import("./wasm.mjs").Import[], scripts: string[]) => Record<string, string>}
 */
export function writeModules(imports, scripts) {
    const platformScripts = readdirSync(PLATFORM, { recursive: true, encoding: "utf8" }).filter(
        (name) => name.endsWith(".js") && !name.startsWith("parts/"), // those are fetched, not imported
    );
    const providers = findProviders([...scripts, ...platformScripts.map((name) => join(PLATFORM, name))]);
    const used = imports.map(({ module, short, name }) => {
        const provider = providers.get(name);
        if (provider) return { module, short, name, ...provider };
        throw new Error(`${name} is not available in a browser: no C defines it, and no script exports it`);
    });
    // Where a script also exports prepare_NAME, that ends before main() starts, so NAME need not block.
    const preparers = used
        .map(({ name, file }) => ({ name: `prepare_${name}`, file }))
        .filter(({ name }) => providers.has(name));
    const lines = [...used, ...preparers].map(({ name, file }) => `import { ${name} } from ${JSON.stringify(file)};`);
    lines.push(`export const prepareImports = () => [${preparers.map(({ name }) => `${name}()`)}];`);
    /** @type {Record<string, string[]>} */
    const modules = {};
    for (const { module, short, name, blocks } of used) {
        // A getter, as the loader has yet to see whether this browser can suspend.
        const member = blocks ? `get ${short}() { return new WebAssembly.Suspending(${name}); }` : `${short}: ${name}`;
        (modules[module] ??= []).push(member);
    }
    const fields = Object.entries(modules).map(([module, members]) => `${module}: { ${members} }`);
    return {
        "kish:imports": `${lines.join("\n")}\nexport const imports = { Math, ${fields} };`,
        "kish:program": `export const BLOCKS = ${used.some(({ blocks }) => blocks)};`,
        "kish:errors": writeErrors(),
    };
}
