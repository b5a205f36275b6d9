import { type DataGridColumn, dataGrid, type GridAction, menuBar } from "cellwire/widgets";
import { card, type Notify, type Page } from "./page.ts";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
/** One formatter for all cells: on Node 26, `toLocaleString` takes over ten times as long. */
const GROUPED = new Intl.NumberFormat("en");
const STORES = { length: 1_000_000_000, at: (index: number) => index };
const ACTIONS: Record<string, GridAction> = {
  "Edit cell": "edit",
  Copy: "copy",
  "Copy with titles": "copyWithHeaders",
  Wider: "widen",
  Narrower: "narrow",
  "To fit": "fit",
};

/** A menu bar over a grid of a billion rows, which can be edited. */
export function gridPage(notify: Notify): Page {
  const edits = new Map<string, number>();
  const look = { stripes: true, frozen: true };
  let cell = { row: 0, column: 1 };

  const month = (title: string, at: number): DataGridColumn<number> => {
    const profit = (store: number): number =>
      edits.get(`${store} ${at}`) ?? ((Math.imul(store * 12 + at + 7, 2654435761) >>> 9) % 9000) - 1200;
    return {
      title,
      align: "end",
      text: (store) => String(profit(store)),
      cell: (store) => ({ text: GROUPED.format(profit(store)), ...(profit(store) < 0 && { fg: "error" }) }),
      edit(store, text) {
        if (!/^-?\d{1,9}$/.test(text)) throw new Error("Write a whole number.");
        edits.set(`${store} ${at}`, Number(text));
      },
    };
  };
  const columns: DataGridColumn<number>[] = [
    { title: "Store", cell: (store) => ({ text: `No. ${GROUPED.format(store + 1)}`, fg: "secondary" }) },
    ...MONTHS.map(month),
  ];
  return {
    title: "Grid",
    keys: { enter: "edit", y: "copy", f10: "menu" },
    draw(ui) {
      const { value: chosen = "" } = menuBar(ui, "Menu", [
        { label: "Edit", items: ["Edit cell", "Copy", "Copy with titles", { separator: true }, "Undo all"] },
        {
          label: "View",
          items: [
            { label: "Stripes", checked: look.stripes },
            { label: "Freeze stores", checked: look.frozen },
            { label: "Column width", items: ["Wider", "Narrower", "To fit"] },
          ],
        },
      ]);
      if (chosen === "Stripes") look.stripes = !look.stripes;
      if (chosen === "Freeze stores") look.frozen = !look.frozen;
      if (chosen === "Undo all") {
        edits.clear();
        notify("Undid all edits");
      }
      card(ui, "Profit of 1,000,000,000 stores")
        .pad(0)
        .grow()
        .col(() => {
          const options = { stripes: look.stripes, frozen: Number(look.frozen) };
          const grid = dataGrid(ui, "Profit", STORES, columns, cell, options).grow();
          cell = grid.value;
          if (ACTIONS[chosen]) grid.run(ACTIONS[chosen]);
        });
    },
  };
}
