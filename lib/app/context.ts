/** The one place where the built-in widgets, which are plain functions of `ui`, become its methods. */
import { type Context, Primitives } from "../core/ui/primitives.ts";
import type { Choice, Column, Response, RowsResponse, WidgetOptions } from "../kit/index.ts";
import * as widgets from "../widgets/index.ts";
import type * as types from "../widgets/types.ts";

/** Each function, without its first parameter. */
type Methods<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (ui: Context, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

/** The widgets with a type parameter, which {@link Methods} would lose. */
interface GenericMethods {
  /** Rows of which one is selected. `value` is its index; Enter or a double click sets `submitted`. */
  list<Item = Choice>(
    label: string,
    items: readonly Item[],
    index: number,
    options?: types.ListOptions<Item>,
  ): Response<number> & RowsResponse;
  /** Rows in columns under a header. `value` is the selected row's index in `rows`, however they are sorted. */
  table<Row>(
    label: string,
    rows: readonly Row[],
    columns: readonly Column<Row>[],
    index: number,
    options?: types.TableOptions<Row>,
  ): ReturnType<typeof widgets.table>;
  /** Nodes that open and close: by ← and →, Space, or a click on the arrow. Pass `[]` as the path to begin. */
  tree<Item extends types.TreeItem>(
    label: string,
    roots: readonly Item[],
    path: readonly string[],
    options?: types.TreeOptions,
  ): types.TreeResponse<Item>;
  /** Items of any height, of which `render` draws only those in view. `value` is the index of the first that shows. */
  virtualList<Item>(
    label: string,
    items: readonly Item[],
    render: (item: Item, index: number) => void,
    options?: types.VirtualListOptions<Item>,
  ): Response<number>;
  /** Messages stacked in the bottom right corner. `value` is those that are left. */
  toasts<Item extends types.Toast>(items: readonly Item[], options?: WidgetOptions): Response<Item[]>;
}

declare module "../core/ui/primitives.ts" {
  interface Context extends Omit<Methods<typeof widgets>, keyof GenericMethods>, GenericMethods {}
}

/** The primitives, with the built-in widgets as methods. */
class Ui extends Primitives {}
for (const [name, widget] of Object.entries<(ui: Context, ...rest: never[]) => unknown>(widgets)) {
  Reflect.set(Ui.prototype, name, function method(this: Context, ...rest: never[]): unknown {
    return widget(this, ...rest);
  });
}

/** A new `ui`, which draws nowhere until a scene is made with it. */
export function createContext(): Context {
  return new Ui() as Context;
}
