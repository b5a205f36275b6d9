/** The types that a user of the built-in widgets may need. */
export type {
  Choice,
  Column,
  Dismissible,
  FieldAction,
  FieldHighlighter,
  FieldOptions,
  FieldResponse,
  FieldSpan,
  FieldSpans,
  KeyedOptions,
  LabelledOptions,
  MenuChoice,
  MenuEntry,
  MenuItem,
  ModalOptions,
  RowsOptions,
  RowsResponse,
  SortOptions,
  SortResponse,
  StripeOptions,
  TableCell,
  TableSort,
} from "cellwire/kit";
export type { ButtonOptions } from "./button.ts";
export type { CommandPaletteOptions } from "./command-palette.ts";
export type { ConfirmOptions } from "./confirm.ts";
export type { ContextMenuOptions } from "./context-menu.ts";
export type { DividerOptions } from "./divider.ts";
export type { KeyHelpOptions } from "./key-help.ts";
export type { ListOptions } from "./list.ts";
export type { RadioGroupOptions } from "./radio-group.ts";
export type { SelectOptions } from "./select.ts";
export type { SliderOptions } from "./slider.ts";
export type { SplitOptions } from "./split.ts";
export type { TableOptions } from "./table.ts";
export type { TextInputOptions } from "./text-input.ts";
export type { Toast } from "./toasts.ts";
export type { TooltipOptions } from "./tooltip.ts";
export type { TreeItem, TreeOptions, TreeResponse } from "./tree.ts";
export type { VirtualListOptions } from "./virtual-list.ts";
