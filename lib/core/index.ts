/** The public names that widgets are built from. Built-in widgets may import nothing else, so a user can do all they do. */
export type {
  Event,
  FocusEvent,
  KeyEvent,
  Modifiers,
  MouseAction,
  MouseButton,
  MouseEvent,
  PasteEvent,
  ResizeEvent,
} from "../input/events.ts";
export { type Keymap, keymaps } from "../input/keymap.ts";
export type { Rect } from "../layout/box.ts";
export type { Corner, Side } from "../layout/float.ts";
export type { Align, Justify } from "../layout/spec.ts";
export type { Cell, ScreenBuffer } from "../screen/buffer.ts";
export type { Capabilities, ImageProtocol } from "../screen/capabilities.ts";
export type { CursorShape } from "../screen/cursor.ts";
export type { GraphicsLayer, GraphicsLayerClass, Reservation } from "../screen/graphics.ts";
export {
  ansi256,
  type Color,
  type ColorName,
  colorChannels,
  type LiteralColor,
  type PackedColor,
  rgb,
  type ThemeToken,
} from "../style/color.ts";
export { ColorDepth } from "../style/depth.ts";
export type { Style } from "../style/style.ts";
export type { BorderColors, BorderGlyphs, BorderKind, BorderSide, Rule, Stylesheet } from "../style/stylesheet.ts";
export { type Theme, type ThemeName, themes } from "../style/theme.ts";
export type { UnderlineShape } from "../style/underline.ts";
export * from "../text/index.ts";
export type { Canvas } from "./content/canvas.ts";
export { type BidiMode, shownColumns } from "./content/run-order.ts";
export { type LineSource, type Run, type TextSection, wrapRuns } from "./content/runs.ts";
export type { Command } from "./elements/pass.ts";
export type { TreeNode } from "./elements/semantics.ts";
export type { Facts } from "./elements/traits.ts";
export type { Bindings } from "./input/declare.ts";
export type { Pointer } from "./input/route.ts";
export type { AnimateOptions } from "./state/animation.ts";
export type { ScrollOptions, Viewport } from "./state/scroller.ts";
export type { State } from "./state/state.ts";
export type { Task, TaskOptions } from "./state/tasks.ts";
export type { App, FrameReport, Mode, Observer } from "./ui/app.ts";
export type { BorderOptions, Element, FloatOptions, StyledText, TitleOptions } from "./ui/element.ts";
export type { Body, Context, Primitives } from "./ui/primitives.ts";
export type { Outcome, Response, Widget, WidgetOptions, WidgetSettings } from "./ui/widget.ts";
export type { GridColumn, Size } from "./values.ts";
