/**
 * `cellwire/kit`: all that the built-in widgets are made of. They import nothing else, so any of them can be copied into
 * a project and changed. It also has the names of `cellwire` that a widget needs.
 */
export * from "../core/index.ts";
export { chooseOne } from "./choose.ts";
export {
  type Column,
  checkColumn,
  columnWidths,
  fitCell,
  markCut,
  NARROWEST,
  readRow,
  type Shown,
  styleCell,
  type TableCell,
  unstyled,
} from "./columns.ts";
export { type Derived, derived } from "./derived.ts";
export { type Dismissible, dialog, type ModalOptions } from "./dialog.ts";
export * from "./editor/index.ts";
export { fuzzy, type Match } from "./fuzzy.ts";
export { ListWindow, sum } from "./list-window.ts";
export {
  caption,
  control,
  faint,
  highlight,
  type LabelledOptions,
  line,
  markAndLabel,
  panel,
  part,
  passive,
  rule,
  track,
} from "./parts.ts";
export * from "./popup.ts";
export {
  type Cursor,
  choiceRow,
  cursorKeys,
  findRow,
  type KeyedOptions,
  keepSelection,
  type RowList,
  type RowsOptions,
  type RowsResponse,
  showRows,
} from "./row-list.ts";
export { type Order, sortRows } from "./sorting.ts";
export {
  type Choice,
  checkCallback,
  clamp,
  clampIndex,
  foldText,
  fullChoice,
  given,
  itemsOf,
  textOf,
} from "./values.ts";
