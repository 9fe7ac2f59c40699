// Markdown tables, for the figures that the tools print.

/** The first row is the heading. The first column is text, and the rest are figures. @type {(rows: (string | number)[][]) => string} */
export function formatTable(rows) {
    const cells = rows.map((row) => row.map((cell) => cell.toLocaleString("en")));
    cells.splice(
        1,
        0,
        cells[0].map((_, i) => (i ? "---:" : "---")),
    );
    const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => row[i].length)));
    return cells
        .map(
            (row) => `| ${row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join(" | ")} |`,
        )
        .join("\n");
}

/** @type {(rows: (string | number)[][]) => void} */
export const printTable = (rows) => console.log(`${formatTable(rows)}\n`);
