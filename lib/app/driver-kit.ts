/** All that the drivers use of the layers below the app, so that those can change behind it. */
export type { App, Body, TreeNode } from "../core/index.ts";
export { toChoice } from "../core/values.ts";
export { encodeEvent } from "../input/encode.ts";
export type { Event, MouseEvent } from "../input/events.ts";
export { type Capabilities, DEFAULT_CAPABILITIES, type ImageProtocol } from "../screen/capabilities.ts";
export { FONT_SIZE, FONTS, GROUNDS } from "../screen/serialize/picture.ts";
export { MAX_HEIGHT, MAX_WIDTH } from "../screen/surface.ts";
export { colorChannels, type LiteralColor } from "../style/color.ts";
export type { ColorDepth } from "../style/depth.ts";
export type { Theme } from "../style/theme.ts";
export { createWidths } from "../text/emulator-widths.ts";
export { isOpenable } from "../text/links.ts";
export { HIDDEN_CURSOR, MOUSE_MOTION } from "../text/sequences.ts";
