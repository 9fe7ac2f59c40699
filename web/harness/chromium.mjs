// Headless Chromium with WebGPU, for the tests, the references and the benchmark.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const ROOT = join(import.meta.dirname, "../..");
const FLAGS = [
    "--enable-unsafe-webgpu",
    "--enable-webgpu-developer-features", // so that the adapter gives its name
    "--ignore-gpu-blocklist",
    "--force-color-profile=srgb",
    "--disable-gpu-watchdog",
    "--disable-quic",
];
const SOFTWARE = ["--use-webgpu-adapter=swiftshader", "--use-angle=swiftshader"];

/** lavapipe has the references' pixels, but only SwiftShader can put a canvas on the page. */
const ADAPTERS = {
    lavapipe: {
        flags: SOFTWARE,
        env: {
            LD_PRELOAD: join(ROOT, "build/lavapipe_shim.so"),
            KISH_LAVAPIPE: join(ROOT, ".toolchain/native/lib/libvulkan_lvp.so"),
        },
    },
    swiftshader: { flags: [...SOFTWARE, "--enable-features=Vulkan", "--use-vulkan=swiftshader"], env: {} },
    gpu: {
        flags: ["--enable-gpu", "--enable-features=Vulkan", "--use-angle=vulkan", "--disable-vulkan-surface"],
        env: {},
    },
};

function findChromium() {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
        folders.map((folder) => join(folder, name)),
    );
    const path = process.env.CHROMIUM ?? paths.find(existsSync);
    if (!path) throw new Error("There is no chromium on PATH: install it, or set CHROMIUM to its path.");
    return path;
}

/** @typedef {keyof typeof ADAPTERS} Adapter */

/** @type {(adapter: Adapter, moreFlags?: string[]) => Promise<import("playwright-core").Browser>} */
export function launchChromium(adapter, moreFlags = []) {
    const { flags, env } = ADAPTERS[adapter];
    return chromium.launch({
        executablePath: findChromium(),
        args: [...FLAGS, ...flags, ...moreFlags],
        env: { ...process.env, ...env },
    });
}

/**
 * A new page, with a list that gathers its errors and warnings. WebGPU's own come as warnings.
 * @type {(browser: import("playwright-core").Browser, options?: import("playwright-core").BrowserContextOptions) => Promise<{page: import("playwright-core").Page, problems: string[]}>}
 */
export async function openPage(browser, options) {
    const page = await browser.newPage(options);
    /** @type {string[]} */
    const problems = [];
    page.on("crash", () => problems.push("the page crashed"));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()));
    return { page, problems };
}
