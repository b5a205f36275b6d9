/** What the first frame does not need, and so a bundler may put in a file of its own. */
export { connectMirror } from "./mirror.ts";
export { connectTouch } from "./touch.ts";
