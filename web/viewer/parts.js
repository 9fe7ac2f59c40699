// What a <kish-viewer> is made of, and its colours.

const STYLE = `
    :host { display: block; position: relative; width: 100%; aspect-ratio: 16 / 9; }
    :host([hidden]), output:empty { display: none; }
    canvas { position: absolute; width: 100%; height: 100%; cursor: grab; }
    output { position: absolute; inset: auto 0 0; padding: 1em; background: #fff; color: #900; overflow-wrap: anywhere; }`;

/** It parses no markup, so it suits a strict content security policy. @type {(root: ShadowRoot) => {notice: HTMLElement}} */
export function createParts(root) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    const notice = Object.assign(document.createElement("output"), { role: "alert", part: "error" });
    root.append(document.createElement("canvas"), notice);
    return { notice };
}

/** Red, green and blue from 0 to 1, of any CSS colour; Kish's default for other text. @type {(color: string) => number[]} */
export function parseColor(color) {
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
    );
    context.fillStyle = "#33334d";
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    return Array.from(context.getImageData(0, 0, 1, 1).data.subarray(0, 3), (value) => value / 255);
}
