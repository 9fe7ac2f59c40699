// bidi-js has no types.
declare module "bidi-js/dist/bidi.mjs" {
    export default function createBidi(): any;
}
