// Records each scene's ceiling: its gzipped size, and 1% more for what another zlib or another path may add.
import { writeFileSync } from "node:fs";
import { allScenes, chosenScenes } from "../gallery.mjs";
import { CEILINGS_FILE, readCeilings, sizeOfScene } from "./measure.mjs";

const ceilings = readCeilings();
for (const { name } of chosenScenes()) ceilings[name] = Math.ceil((sizeOfScene(name).gzipped * 1.01) / 100) * 100;
const current = Object.fromEntries(allScenes().map(({ name }) => [name, ceilings[name]]));
writeFileSync(CEILINGS_FILE, `${JSON.stringify(current, null, 4)}\n`);
