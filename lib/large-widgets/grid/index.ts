export { dataGrid } from "./data-grid.ts";
export type {
  DataGridColumn,
  DataGridOptions,
  DataGridResponse,
  GridAction,
  GridCell,
  RowSource,
  Span,
} from "./types.ts";
