// The modules that web/bundle/ makes for each program.

declare module "kish:program" {
    /** Whether the program makes a blocking call, and so needs JavaScript Promise Integration. */
    export const BLOCKS: boolean;
}

declare module "kish:imports" {
    export const imports: WebAssembly.Imports;
    /** Starts fetching what some of them need. These promises never reject. */
    export function prepareImports(): Promise<void>[];
}

/** The generated binding. It has such a reader for each struct, which takes an address in 32-bit words. */
declare module "kish:webgpu" {
    export function readTexelCopyTextureInfo(at: number): GPUTexelCopyTextureInfo;
}

declare module "kish:errors" {
    /** The names of the codes, such as "KISH_ERROR_NOT_FOUND", by their numbers. */
    export const NAMES: string[];
    /** Adds the words for a code to a message that was made without error text. */
    export function explain(code: number, message: string): string;
}

/** The address of the file, which is copied into parts/ if the program can come to need it. */
declare module "*.wasm" {
    const url: string;
    export default url;
}

/** Likewise for a package's script, which is too large to bundle. */
declare module "*?url" {
    const url: string;
    export default url;
}
