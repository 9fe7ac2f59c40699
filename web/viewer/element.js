// <kish-viewer>: a glTF model with orbit controls. All elements share one program and one device, loaded on first use.
import { findCanvasesIn } from "../../src/platform/web/canvas.js";
import { device } from "../../src/platform/web/device.js";
import { runProgram } from "../../src/platform/web/loader.js";
import { readText, wasm, writeText } from "../../src/platform/web/runtime.js";
import { ears } from "./ears.js";
import { createParts, parseColor } from "./parts.js";

/** @type {Promise<unknown> | undefined} */
let program;
/** Why the device is gone, once it is. */
let loss = "";

async function startProgram() {
    await runProgram({
        fail: ({ message }) => ears.forEach(({ fail }) => fail(message, "KISH_ERROR_GPU")),
    });
    device.lost.then(({ message }) => (loss = `The GPU was lost: ${message}`));
}

/** @type {(text: string, use: (address: number) => void) => void} */
function lendText(text, use) {
    const capacity = text.length * 3 + 1;
    const address = wasm.allocate_text(capacity);
    if (!address) throw new RangeError("out of memory");
    writeText(text, address, capacity);
    use(address);
    wasm.free_text(address);
}

const TEXT_ATTRIBUTES = ["src", "environment", "animation", "background"];

export class KishViewerElement extends HTMLElement {
    static observedAttributes = [...TEXT_ATTRIBUTES, "paused"];

    #root = this.attachShadow({ mode: "open" });
    #parts = createParts(this.#root);
    #viewer = 0;
    #loaded = false;
    #frame = 0;
    /** Counts the models asked for, so that one's events are not taken for the next one's. */
    #models = 0;
    /** The message on show for each attribute that has failed. @type {Map<string, string>} */
    #failures = new Map();
    #watcher = new IntersectionObserver((entries) => this.#setDrawing(entries.at(-1)?.isIntersecting));

    get paused() {
        return this.hasAttribute("paused");
    }

    set paused(paused) {
        this.toggleAttribute("paused", Boolean(paused));
    }

    get loaded() {
        return this.#loaded;
    }

    get animations() {
        const length = this.#viewer && wasm.count_animations(this.#viewer);
        return Array.from({ length }, (_, index) => readText(wasm.name_animation(this.#viewer, index)));
    }

    async connectedCallback() {
        // A property that was set before the element was defined hides its accessor.
        for (const name of KishViewerElement.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
            const value = Reflect.get(this, name);
            Reflect.deleteProperty(this, name);
            Reflect.set(this, name, value);
        }
        try {
            await (program ??= startProgram());
        } catch (error) {
            const code = error instanceof URIError ? "KISH_ERROR_IO" : "KISH_ERROR_NO_ADAPTER";
            return this.#fail(/** @type {Error} */ (error).message, code);
        }
        if (loss) return this.#fail(loss, "KISH_ERROR_DEVICE_LOST");
        if (this.isConnected && !this.#viewer) this.#open();
    }

    // An element that is only being moved is connected again by then, and keeps its model.
    disconnectedCallback() {
        queueMicrotask(() => this.isConnected || this.#close());
    }

    /** @type {(name: string, before: string | null, now: string | null) => void} */
    attributeChangedCallback(name, before, now) {
        if (this.#viewer && (before !== now || this.#failures.has(name))) this.#apply(name);
    }

    #open() {
        this.#viewer = wasm.create_viewer();
        if (!this.#viewer) return this.#fail("out of memory", "KISH_ERROR_OUT_OF_MEMORY");
        ears.set(this.#viewer, {
            fail: (message, code) => this.#fail(message, code),
            progress: (loaded) =>
                this.#announce(
                    new ProgressEvent("progress", {
                        lengthComputable: true,
                        loaded: Math.round(loaded * 100),
                        total: 100,
                    }),
                ),
            load: () => {
                this.#loaded = true;
                this.#applyAnimation();
                this.#announce(new Event("load"));
            },
        });
        findCanvasesIn(this.#root);
        if (wasm.open_viewer(this.#viewer)) return this.#close();
        for (const name of ["src", "environment", "background"]) this.#apply(name);
        this.#watcher.observe(this);
    }

    #close() {
        if (!this.#viewer) return;
        this.#watcher.disconnect();
        this.#setDrawing(false);
        wasm.destroy_viewer(this.#viewer);
        ears.delete(this.#viewer);
        this.#viewer = 0;
        this.#loaded = false;
    }

    /** @param {string} name */
    #apply(name) {
        const value = this.getAttribute(name) ?? "";
        if (name === "background") return wasm.set_background(this.#viewer, ...parseColor(value));
        if (loss) return this.#fail(loss, "KISH_ERROR_DEVICE_LOST");
        this.#failures.delete(name);
        if (name === "src") {
            this.#failures.delete("animation");
            this.#loaded = false;
            this.#models++;
        }
        this.#showFailures();
        if (name === "src") lendText(value, (url) => wasm.set_model(this.#viewer, url));
        else if (name === "environment") lendText(value, (url) => wasm.set_environment(this.#viewer, url));
        else if (this.#loaded) this.#applyAnimation();
    }

    #applyAnimation() {
        const { animations } = this;
        const wanted = this.getAttribute("animation") ?? "";
        if (wasm.use_behavior(this.#viewer, !wanted && !this.paused)) return;
        let index = wanted ? animations.indexOf(wanted) : 0;
        if (index < 0 && /^\d+$/.test(wanted) && Number(wanted) < animations.length) index = Number(wanted);
        if (index < 0 && wanted !== "none") {
            const known = animations.map((name) => `"${name}"`).join(", ") || "none";
            this.#fail(
                `The model has no animation "${wanted}". It has ${known}.`,
                "KISH_ERROR_INVALID_ARGUMENT",
                "animation",
            );
        }
        wasm.choose_animation(this.#viewer, index, this.paused);
    }

    /** Out of sight it costs nothing. @param {boolean=} drawing */
    #setDrawing(drawing) {
        cancelAnimationFrame(this.#frame);
        let previous = 0;
        const draw = (/** @type {number} */ now) => {
            wasm.draw_frame(this.#viewer, previous && (now - previous) / 1000);
            previous = now;
            this.#frame = requestAnimationFrame(draw);
        };
        if (drawing) this.#frame = requestAnimationFrame(draw);
    }

    /** Listeners may do anything, so they run once the program has returned. @param {Event} event */
    #announce(event) {
        const model = this.#models;
        queueMicrotask(() => (event.type === "error" || model === this.#models) && this.dispatchEvent(event));
    }

    #showFailures() {
        this.#parts.notice.textContent = [...this.#failures.values()].join(" ");
    }

    /** A message starts with its file's address, or the start of a long one. @param {string} message */
    #blame(message) {
        const environment = this.getAttribute("environment");
        return environment && message.startsWith(`${environment}:`.slice(0, 200)) ? "environment" : "src";
    }

    /** A mesh that cannot be drawn fails each frame, and is reported once. @type {(message: string, code: string, attribute?: string) => void} */
    #fail(message, code, attribute = this.#blame(message)) {
        if (this.#failures.get(attribute) === message) return;
        this.#failures.set(attribute, message);
        this.#showFailures();
        this.#announce(new ErrorEvent("error", { message, error: Object.assign(new Error(message), { code }) }));
    }
}

for (const name of TEXT_ATTRIBUTES) {
    Object.defineProperty(KishViewerElement.prototype, name, {
        get() {
            return this.getAttribute(name) ?? "";
        },
        set(value) {
            this.setAttribute(name, value ?? "");
        },
    });
}
if (!customElements.get("kish-viewer")) customElements.define("kish-viewer", KishViewerElement);
