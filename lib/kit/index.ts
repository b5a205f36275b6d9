/**
 * `cellwire/kit`: all that the built-in widgets are made of. They import nothing else, so any of them can be copied into
 * a project and changed. It also has the names of `cellwire` that a widget needs.
 */
export * from "../core/index.ts";
export { chooseOne } from "./choose.ts";
export {
  type ColumnSort,
  keepSort,
  orderRows,
  type RowOrder,
  type SortOptions,
  type SortResponse,
  type TableSort,
  UNSORTED,
} from "./column-sort.ts";
export {
  type Column,
  cellRuns,
  cellText,
  checkColumn,
  columnHeader,
  columnWidths,
  fitCell,
  fixedWidth,
  markCut,
  NARROWEST,
  readRow,
  type Shown,
  styleCell,
  type TableCell,
  unstyled,
  WIDEST,
} from "./columns.ts";
export { type Derived, derived } from "./derived.ts";
export { type Dismissible, dialog, type ModalOptions } from "./dialog.ts";
export * from "./editor/index.ts";
export { fuzzy, type Match, markMatch, queryOf, rankMatches } from "./fuzzy.ts";
export { ListWindow, sum } from "./list-window.ts";
export { type Branch, OpenBranches } from "./open-branches.ts";
export {
  buttonFace,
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
  sideBySide,
  track,
} from "./parts.ts";
export * from "./popup.ts";
export {
  type Cursor,
  choiceRow,
  cursorKeys,
  type FollowedRow,
  findRow,
  followRow,
  type KeyedOptions,
  keepSelection,
  needsReveal,
  placeholderRow,
  type RowList,
  type RowsOptions,
  type RowsResponse,
  showRows,
} from "./row-list.ts";
export { type Order, sortRows } from "./sorting.ts";
export { headerBand, type StripeOptions, stripeColor, tint } from "./tint.ts";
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
