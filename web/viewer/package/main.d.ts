/** The `error` of an "error" event. */
export interface KishError extends Error {
    /** Such as "KISH_ERROR_NOT_FOUND". */
    code: `KISH_ERROR_${string}`;
}

export interface KishViewerEventMap extends Omit<HTMLElementEventMap, "error"> {
    /** The model is loading: `loaded` rises to `total`, which is 100. */
    progress: ProgressEvent;
    /** The model has loaded, and `animations` is filled in. */
    load: Event;
    /** Something failed. The element shows the same message, as text. */
    error: Omit<ErrorEvent, "error"> & { error: KishError };
}

/** A glTF model with orbit controls. Each property that can be set mirrors the attribute of its name. */
export class KishViewerElement extends HTMLElement {
    /** The address of a .glb or .gltf file. */
    src: string;
    /** The address of an environment that lights the model. Empty gives a photo studio. */
    environment: string;
    /** The name or index of the animation to play, or "none". Empty gives the first. */
    animation: string;
    /** Holds the animation where it is. */
    paused: boolean;
    /** An opaque CSS colour. */
    background: string;
    readonly loaded: boolean;
    /** The names of the model's animations. */
    readonly animations: string[];

    addEventListener<Name extends keyof KishViewerEventMap>(
        type: Name,
        listener: (this: KishViewerElement, event: KishViewerEventMap[Name]) => unknown,
        options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener(
        type: string,
        listener: EventListenerOrEventListenerObject,
        options?: boolean | AddEventListenerOptions,
    ): void;
}

declare global {
    interface HTMLElementTagNameMap {
        "kish-viewer": KishViewerElement;
    }
}
