// Draco's package has no types.
declare module "draco3dgltf/draco_decoder_gltf_nodejs.js" {
    export default function createDraco(settings: {
        printErr(): void;
        instantiateWasm(imports: any, adopt: any): void;
    }): Promise<any>;
}

declare module "draco3dgltf" {
    const draco: { createEncoderModule(): Promise<any> };
    export default draco;
}
