// A scene that is drawn three times: to a texture, to the screen, and to a corner of it.
export default [{ name: "render-targets", kish: ["kish-gallery", "render-targets"], scene: "render-targets" }];
