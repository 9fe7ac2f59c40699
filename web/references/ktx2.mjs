// Both engines fetch a KTX2 decoder from the network unless the page has one. This one gives plain RGBA8, through the
// Basis Universal transcoder in Babylon.js's package.
const GL_RGBA8 = 0x8058;
const TRANSFER_SRGB = 2;

/** @type {(folder: string) => Promise<any>} */
async function loadBasis(folder) {
    const source = await (await fetch(`${folder}/basis_transcoder.js`)).text();
    const locateFile = (/** @type {string} */ name) => `${folder}/${name}`;
    const basis = await new Function(`${source}; return BASIS;`)()({ locateFile });
    basis.initializeBasis();
    return basis;
}

/** @type {(basis: any, bytes: Uint8Array) => object} */
function decode(basis, bytes) {
    const file = new basis.KTX2File(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    if (!file.isValid() || !file.startTranscoding()) throw new Error("the KTX2 file is neither ETC1S nor UASTC");
    const format = basis.transcoder_texture_format.cTFRGBA32.value;
    const mipmaps = Array.from({ length: file.getLevels() }, (_, level) => {
        const { origWidth: width, origHeight: height } = file.getImageLevelInfo(level, 0, 0);
        const data = new Uint8Array(width * height * 4);
        if (!file.transcodeImage(data, level, 0, 0, format, 0, -1, -1)) throw new Error(`level ${level} is damaged`);
        return { width, height, data };
    });
    return {
        width: file.getWidth(),
        height: file.getHeight(),
        mipmaps,
        transcodedFormat: GL_RGBA8,
        hasAlpha: Boolean(file.getHasAlpha()),
        isInGammaSpace: file.getDFDTransferFunc() === TRANSFER_SRGB,
    };
}

/** @type {(folder: string) => void} */
export function installKtx2Decoder(folder) {
    /** @type {Promise<any> | undefined} */
    let basis;
    class KTX2Decoder {
        decode = async (/** @type {Uint8Array} */ bytes) => decode(await (basis ??= loadBasis(folder)), bytes);
    }
    Object.assign(globalThis, { KTX2DECODER: { KTX2Decoder, MSCTranscoder: {}, WASMMemoryManager: {} } });
}
