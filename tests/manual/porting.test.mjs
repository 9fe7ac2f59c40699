// docs/porting.md against Babylon Lite's specification, where that lies beside the checkout.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as lite from "@babylonjs/lite";
import { find, pageAt, read } from "./pages.mjs";

const rows = [...pageAt("docs/porting.md").text.matchAll(/^\| (.+) \| (.+) \|$/gm)];
const namesIn = (text) => text.match(/\b[a-z][a-z\d]*[A-Z]\w*/g) ?? [];

// What the specification calls of WebGPU, WGSL, Vite and the like.
const OF_OTHERS = /^(request|textureSample|getContext|getPreferredCanvasFormat|defineConfig)/;

const specification = find("../shared/spec/*.md").map(read).join();

test(
    "each function in the specification has a C name, or a row that says it has none",
    { skip: !specification },
    () => {
        const functions = namesIn(specification).filter(
            (name) => (specification.includes(`${name}(`) || typeof lite[name] === "function") && !OF_OTHERS.test(name),
        );
        const answered = rows
            .filter(([, , kish]) => /\bkish_|^None\b/.test(kish))
            .flatMap(([, names]) => namesIn(names));
        assert.ok(functions.includes("createEngine"));
        assert.deepEqual(
            [...new Set(functions)].filter((name) => !answered.includes(name)),
            [],
        );
    },
);
