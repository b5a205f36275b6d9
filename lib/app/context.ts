import { type Context, Primitives } from "../core/ui/primitives.ts";
import * as widgets from "../widgets/index.ts";

type Widgets = typeof widgets;

declare module "../core/ui/primitives.ts" {
  interface Context extends Widgets {}
}

/** The primitives, with the built-in widgets as methods. */
class Ui extends Primitives {}
Object.assign(Ui.prototype, widgets);

/** A new `ui`, not yet turned to a scene. */
export function createContext(): Context {
  return new Ui() as Context;
}
