// Depth of field and bloom over a plain scene, so the cost lies in the effects' passes.
import { sized } from "../sized.mjs";

export default sized("post", "depth-of-field");
