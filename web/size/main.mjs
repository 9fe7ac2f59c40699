// Prints the bytes of each scene's source files, and then of each scene beside Babylon Lite's and its ceiling.
import { chosenScenes } from "../gallery.mjs";
import { launchChromium } from "../harness/chromium.mjs";
import { visit } from "../harness/visit.mjs";
import { buildPeerPage, PEER_SCENES, serveBothSites } from "../peer.mjs";
import { printTable } from "../table.mjs";
import { readCeilings, sizeOfFiles, sizeOfScene } from "./measure.mjs";
import { sizesBySource } from "./sources.mjs";

/** Lite splits its code into many chunks, so only those that its page really fetches count. @type {(name: string) => Promise<import("./measure.mjs").Size>} */
async function sizeOfPeer(name) {
    await buildPeerPage(name);
    const [browser, server] = await Promise.all([launchChromium("lavapipe"), serveBothSites()]);
    try {
        const { code } = await visit(browser, `${server.url}/lite/${name}/`);
        return sizeOfFiles(await Promise.all(code.map(async (url) => (await fetch(url)).bytes())));
    } finally {
        await browser.close();
        server.close();
    }
}

const ceilings = readCeilings();
const rows = [];
for (const { name, lacksAssets } of chosenScenes()) {
    printTable([[name, "Raw", "Gzipped"], ...(await sizesBySource(name))]);
    const { raw, gzipped } = sizeOfScene(name);
    const peer = name in PEER_SCENES && !lacksAssets ? await sizeOfPeer(name) : undefined;
    const beside = peer ? [peer.raw, peer.gzipped, (gzipped / peer.gzipped).toFixed(2)] : ["", "", ""];
    rows.push([name, raw, gzipped, ceilings[name] ?? "none", ...beside]);
}
printTable([["Scene", "Raw", "Gzipped", "Ceiling", "Lite raw", "Lite gzipped", "Kish / Lite"], ...rows]);
