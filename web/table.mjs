// Markdown tables, for the figures that the browser's tools print.

/** The first row is the heading. The first column is text, and the rest are figures. @type {(rows: (string | number)[][]) => void} */
export function printTable(rows) {
    const cells = rows.map((row) => row.map((cell) => cell.toLocaleString("en")));
    cells.splice(
        1,
        0,
        cells[0].map((_, i) => (i ? "---:" : "---")),
    );
    const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => row[i].length)));
    for (const row of cells) {
        console.log(`| ${row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join(" | ")} |`);
    }
    console.log();
}
