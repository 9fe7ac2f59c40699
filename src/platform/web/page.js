// The script of a page that is all one program. It shows the first failure, as text.
import { runProgram } from "./loader.js";

const notice = document.createElement("output");

/** @type {(failure: import("./runtime.js").Failure) => Promise<void>} */
async function fail({ message, code }) {
    console.error(message, code ?? "");
    if (notice.role) return;
    notice.role = "alert";
    notice.textContent = message;
    document.body.append(notice);
    if (code) notice.textContent = (await import("kish:errors")).explain(code, message);
}

runProgram({ fail, setBusy: (busy) => (document.body.ariaBusy = `${busy}`) }).catch(fail);
