// The project's Markdown pages, read into their code blocks, spans of code, links and anchors.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";

export const ROOT = join(import.meta.dirname, "../..");
export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const find = (...patterns) => globSync(patterns, { cwd: ROOT }).sort();

/** As GitHub makes it. */
const anchorOf = (heading) =>
    heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");

function readPage(path) {
    const text = read(path);
    const page = { path, text, blocks: [], spans: [], links: [], anchors: [] };
    const tokens = new MarkdownIt({ html: true }).parse(text, {});
    tokens.forEach((token, at) => {
        const before = tokens[at - 1];
        if (token.type === "fence" || token.type === "code_block") {
            const line = token.map[0] + (token.type === "fence" ? 2 : 1);
            const source = before?.content.match(/^<!-- from (\S+) -->/)?.[1];
            page.blocks.push({ language: token.info, code: token.content, path, line, source });
        }
        if (before?.type === "heading_open") page.anchors.push(anchorOf(token.content));
        for (const child of token.children ?? []) {
            if (child.type === "code_inline") page.spans.push(child.content);
            const link = child.attrGet("href") ?? child.attrGet("src");
            if (link) page.links.push(link);
        }
    });
    return page;
}

export const pages = find("*.md", "{docs,bench}/*.md", "web/viewer/package/*.md").map(readPage);
export const pageAt = (path) => pages.find((page) => page.path === path);

/** What `look` finds on each page, with the page's path before it. */
export const gather = (look) => pages.flatMap((page) => look(page).map((found) => `${page.path}: ${found}`));
