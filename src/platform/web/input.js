// A canvas's pointer, touch, wheel and keyboard events, as the kish_input of <kish/input.h>.

/** @typedef {[type: number, x: number, y: number, dx: number, dy: number, buttons: number, key: number]} Input */

const POINTER_DOWN = 0;
const POINTER_UP = 1;
const POINTER_MOVE = 2;
const WHEEL = 3;
const PINCH = 4;
const KEY_DOWN = 5;
const KEY_UP = 6;
const RIGHT_BUTTON = 2;

/** Runs of keys whose USB HID usages follow one another, each after its first usage. @type {[number, string[]][]} */
const KEYS = [
    [4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", "Enter", "Escape", "Backspace", "Tab", "Space"]],
    [58, ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"]],
    [74, ["Home", "PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up"]],
    [224, ["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight"]],
];

/** @type {(code: string) => number | undefined} */
function usageOf(code) {
    const name = code.replace(/Key|Digit|Arrow/, "");
    for (const [first, names] of KEYS) if (names.includes(name)) return first + names.indexOf(name);
}

/** Adds each event to `inputs`, until `signal`. @type {(canvas: HTMLCanvasElement, inputs: Input[], signal: AbortSignal) => void} */
export function listenForInput(canvas, inputs, signal) {
    /** @type {<Name extends keyof HTMLElementEventMap>(name: Name, hear: (event: HTMLElementEventMap[Name]) => void) => void} */
    const on = (name, hear) => canvas.addEventListener(name, hear, { signal, passive: false });
    /** @type {(type: number, x?: number, y?: number, dx?: number, dy?: number, buttons?: number, key?: number) => unknown} */
    const send = (type, x = 0, y = 0, dx = 0, dy = 0, buttons = 0, key = 0) =>
        inputs.push([type, x, y, dx, dy, buttons, key]);
    canvas.tabIndex = 0;
    canvas.style.touchAction = "none";

    /** Where each pointer that is down was last seen. @type {Map<number, number[]>} */
    const pointers = new Map();
    /** @type {(type: number) => (event: PointerEvent) => void} */
    const hearPointer =
        (type) =>
        ({ pointerId, offsetX: x, offsetY: y, movementX, movementY, buttons }) => {
            const [oldX, oldY] = pointers.get(pointerId) ?? [x - movementX, y - movementY];
            pointers.delete(pointerId);
            const [other] = pointers.values();
            if (buttons) pointers.set(pointerId, [x, y]);
            if (type === POINTER_DOWN) canvas.setPointerCapture(pointerId);
            if (!other || !buttons) return void send(type, x, y, x - oldX, y - oldY, other ? 1 : buttons);

            // Two fingers drag the point between them with the right button, and pinch.
            const [otherX, otherY] = other;
            send(type, (x + otherX) / 2, (y + otherY) / 2, (x - oldX) / 2, (y - oldY) / 2, RIGHT_BUTTON);
            const gap = Math.hypot(oldX - otherX, oldY - otherY);
            if (gap && type === POINTER_MOVE) send(PINCH, 0, 0, Math.hypot(x - otherX, y - otherY) / gap);
        };
    on("pointerdown", hearPointer(POINTER_DOWN));
    on("pointermove", hearPointer(POINTER_MOVE));
    on("pointerup", hearPointer(POINTER_UP));
    on("pointercancel", hearPointer(POINTER_UP));
    on("contextmenu", (event) => event.preventDefault());
    on("wheel", (event) => {
        event.preventDefault();
        send(WHEEL, 0, 0, 0, event.deltaY);
    });

    /** @type {Set<number>} */
    const held = new Set();
    const release = (/** @type {number} */ key) => held.delete(key) && send(KEY_UP, 0, 0, 0, 0, 0, key);
    on("keydown", (event) => {
        const key = usageOf(event.code);
        if (/Arrow|Page|Space/.test(event.code)) event.preventDefault(); // they would scroll the page
        if (!key || held.has(key)) return;
        held.add(key);
        send(KEY_DOWN, 0, 0, 0, 0, 0, key);
    });
    on("keyup", (event) => release(usageOf(event.code) ?? 0));
    on("blur", () => held.forEach(release));
}
