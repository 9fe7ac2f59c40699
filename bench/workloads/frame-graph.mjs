// A scene that is drawn three times: to a texture, to the screen, and to a corner of it.
import { sized } from "../sized.mjs";

export default sized("render-targets");
