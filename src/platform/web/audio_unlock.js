// A browser withholds sound until the user has touched the page.

const STYLE = "position:fixed;top:16px;left:16px;z-index:9999;padding:8px 16px;font:16px system-ui;cursor:pointer";

/** Any gesture resumes the context, and a button may ask for one. @type {(context: AudioContext, prompt: boolean) => void} */
export function unlockOnGesture(context, prompt) {
    const button = document.createElement("button");
    button.className = "kish-unmute";
    button.textContent = "Unmute";
    button.style.cssText = STYLE;
    const life = new AbortController();
    const isLocked = () => context.state !== "running" && context.state !== "closed";
    const show = () => {
        if (prompt && isLocked()) document.body.append(button);
        else button.remove();
        if (context.state === "closed") life.abort();
    };
    context.addEventListener("statechange", show);
    setTimeout(show, 300); // one that may play takes a moment to start
    for (const type of ["click", "touchend", "keydown"]) {
        addEventListener(type, () => isLocked() && context.resume(), { capture: true, signal: life.signal });
    }
}
