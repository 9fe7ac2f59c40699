// The words of the gallery's `text-counters`.

/** @type {(lines: number) => string[]} */
export function writePages(lines) {
    let seed = 1;
    /** @type {(_: unknown, at: number) => string} */
    const nextLetter = (_, at) => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        if ((at + 1) % 11) return "0123456789abdghijlmnpqsuzEHIMNZ#"[seed >>> 27];
        return (at + 1) % 110 ? " " : "\n";
    };
    return Array.from({ length: 8 }, () =>
        Array.from({ length: lines * 110 }, nextLetter)
            .slice(0, -1)
            .join(""),
    );
}
