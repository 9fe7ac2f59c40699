// Completes build/web around the scenes' folders: their files, and the index page.
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allScenes, PUBLIC_ASSETS, ROOT, SITE } from "./gallery.mjs";

const escape = (/** @type {string} */ text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(scene: import("./gallery.mjs").Scene) => string} */
function writeCard({ name, summary, lacksAssets }) {
    const reference = join(ROOT, `tests/references/${name}.png`);
    if (existsSync(reference)) cpSync(reference, join(SITE, `assets/previews/${name}.png`));
    const note = lacksAssets ? " It needs the public assets, which are not here." : "";
    return `<a href="${escape(name)}/"><img src="assets/previews/${escape(name)}.png" alt="" loading="lazy">
        <h2>${escape(name)}</h2><p>${escape(summary + note)}</p></a>`;
}

cpSync(join(ROOT, "examples/assets"), join(SITE, "assets"), {
    recursive: true,
    filter: (path) => !path.endsWith(".mjs"),
});
// Each holds its own licence.
for (const font of ["DejaVuSans.ttf", "NotoSerifDevanagari-VF.ttf"])
    cpSync(join(ROOT, ".toolchain/native/fonts", font), join(SITE, "fonts", font));
// The public assets are large and not Kish's, so they are only linked to.
rmSync(join(SITE, "public"), { force: true });
if (existsSync(PUBLIC_ASSETS)) symlinkSync(PUBLIC_ASSETS, join(SITE, "public"));

const cards = allScenes()
    .filter(({ name }) => existsSync(join(SITE, name)))
    .map(writeCard);
const template = readFileSync(join(import.meta.dirname, "index.html"), "utf8");
writeFileSync(
    join(SITE, "index.html"),
    template.replace("<!-- scenes -->", () => cards.join("\n")),
);
