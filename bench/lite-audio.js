// The work of audio_time.c, done by Babylon Lite in a browser.

/** @type {(job: {file: string, voices: number, pitched: boolean}) => Promise<{time_ms: number, answer: number}>} */
export async function timeLite({ file, voices, pitched }) {
    const from = (/** @type {string} */ name) => import(`/lite/audio/${name}.js`);
    const lite = Object.assign({}, ...(await Promise.all(["audio-engine", "static-sound", "spatial"].map(from))));
    const audioContext = new OfflineAudioContext(2, 480000, 48000);
    const engine = await lite.createAudioEngineAsync({ audioContext, parameterRampDuration: 0 });
    const bytes = await (await fetch(file)).arrayBuffer();
    let start = performance.now();
    const { buffer } = await lite.createSoundAsync(engine, bytes);
    if (!voices) return { time_ms: performance.now() - start, answer: buffer.duration };

    for (let i = 0; i < voices; i++) {
        const sound = await lite.createSoundAsync(engine, buffer, {
            loop: true,
            pitch: pitched ? (i % 24) * 50 - 575 : 0,
        });
        const position = { x: 10 * Math.cos(i), y: 1, z: 10 * Math.sin(i) };
        lite.enableSpatial(sound, { distanceModel: "inverse", position });
        lite.playSound(sound);
    }
    start = performance.now();
    const left = (await audioContext.startRendering()).getChannelData(0);
    const time_ms = performance.now() - start;
    return { time_ms, answer: Math.sqrt(left.reduce((sum, value) => sum + value * value, 0) / left.length) };
}
