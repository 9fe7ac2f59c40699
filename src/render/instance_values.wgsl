// For any fragment's vertex stage, from the slot `deform` on: which thin instance this is, and its colour.
const NO_INSTANCE = 0xffffffffu;
var<private> instance_index = NO_INSTANCE;
var<private> instance_color = vec4f(1);
