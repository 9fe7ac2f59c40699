// Installs Babylon.js into a folder, and bundles it and Babylon Lite there: install.mjs FOLDER
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LIBRARIES = {
    babylon: ["@babylonjs/core", "@babylonjs/loaders", "@babylonjs/addons/navigation/factory/factory.single-thread.js"],
    recast: ["@recast-navigation/core", "@recast-navigation/generators"],
    lite: ["@babylonjs/lite"],
};
const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
process.chdir(folder);

copyFileSync(join(import.meta.dirname, "packages.json"), "package.json");
const quietly = ["--ignore-scripts", "--no-package-lock", "--legacy-peer-deps", "--no-audit", "--loglevel=error"];
execFileSync("npm", ["install", ...quietly], { stdio: "inherit" });

for (const [name, packages] of Object.entries(LIBRARIES)) {
    const flags = [
        "--bundle",
        "--format=esm",
        "--minify-whitespace",
        "--external:@babylonjs/havok",
        "--external:node:*",
        "--external:module",
        "--log-level=error",
    ];
    const input = packages.map((id) => `export * from "${id}";`).join("\n");
    execFileSync("node_modules/.bin/esbuild", [...flags, `--outfile=${name}.mjs`], { input });
}

// Lite takes its BRDF table as a file, and Babylon.js has that same picture in its source.
const source = readFileSync("node_modules/@babylonjs/core/Misc/brdfTextureTools.js", "utf8");
const [, table = ""] = /_environmentBRDFBase64Texture = "data:image\/png;base64,([^"]+)"/.exec(source) ?? [];
writeFileSync("brdf.png", Buffer.from(table, "base64"));
