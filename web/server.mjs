// Serves folders on the loopback address.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".png": "image/png",
};

// Isolation gives performance.now() its finest steps, and the policy keeps a page to this server.
const HEADERS = {
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
    "content-security-policy": "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'",
    "cache-control": "no-cache",
};

/**
 * `folders` are by the paths that they appear at, such as "/" or "/assets/"; the first that fits is taken.
 * @type {(folders: Record<string, string>, port?: number) => Promise<{url: string, close: () => void}>}
 */
export async function serveFolders(folders, port = 0) {
    const server = createServer(async (request, response) => {
        try {
            let path = posix.normalize(decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname));
            if (path.endsWith("/")) path += "index.html";
            const prefix = Object.keys(folders).find((start) => path.startsWith(start)) ?? "";
            const body = await readFile(join(folders[prefix], path.slice(prefix.length)));
            const type = TYPES[extname(path)] ?? "application/octet-stream";
            response.writeHead(200, { ...HEADERS, "content-type": type, "content-length": body.length }).end(body);
        } catch (error) {
            if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EISDIR")
                return void response.writeHead(404).end();
            response.writeHead(301, { location: `./${posix.basename((request.url ?? "").split("?")[0])}/` }).end();
        }
    });
    await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", () => resolve(0)));
    return {
        url: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`,
        close: () => server.close().closeAllConnections(),
    };
}
