// The JavaScript half of shader_check.c.
import { device } from "./device.js";
import { addObject } from "./objects.js";

/** Throws the first error, and leaves its line as the request's width. @type {import("./fetch.js").Decoder} */
async function check(file, request) {
    const code = await file.text();
    device.pushErrorScope("validation");
    const module = device.createShaderModule({ code });
    const [{ messages }, error] = await Promise.all([module.getCompilationInfo(), device.popErrorScope()]);
    if (!error) return [0];
    const first = messages.find(({ type }) => type === "error");
    request.width = first?.lineNum;
    throw first ?? error;
}

export const kish_js_shader_checker = () => addObject(check);
