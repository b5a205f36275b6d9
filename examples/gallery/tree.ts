import type { Context, TreeItem } from "cellwire";
import { card, type Notify, type Page } from "./page.ts";

const file = (label: string, kilobytes: number): TreeItem => ({ label, hint: `${kilobytes} kB` });
const FILES: TreeItem[] = [
  {
    label: "src",
    expanded: true,
    children: [
      { label: "cart", expanded: true, children: [file("cart.ts", 4), file("checkout.ts", 11), file("taxes.ts", 3)] },
      { label: "catalog", children: [file("products.ts", 7), file("search.ts", 9)] },
      file("server.ts", 2),
    ],
  },
  { label: "locales", children: [file("deutsch.json", 14), file("français.json", 15), file("日本語.json", 19)] },
  { label: "test", children: Array.from({ length: 40 }, (_, index) => file(`case-${index + 1}.test.ts`, 1)) },
  file("package.json", 1),
  file("README.md", 5),
];
const ACTIONS = ["Open", "Rename", "Copy path", { label: "Delete", disabled: true }];

/** A tree, collapsible sections and a context menu, in a split. */
export function treePage(notify: Notify): Page {
  let share = 0.42;
  let path = ["src", "cart", "checkout.ts"];
  let item: TreeItem | undefined;
  let anchor: { x: number; y: number } | undefined;
  const open = { details: true, history: true, help: false };

  const files = (ui: Context): void => {
    const tree = ui.tree("Files", FILES, path).grow();
    ({ value: path, item } = tree);
    anchor ??= tree.menuAt;
    if (!anchor) return;
    const menu = ui.contextMenu("File", ACTIONS, { anchor });
    if (menu.submitted) notify(`${ACTIONS[menu.value]}: ${path.join("/")}`);
    if (menu.submitted || menu.dismissed) anchor = undefined;
  };
  const facts = (ui: Context, pairs: string[][]) => (): void => {
    ui.box()
      .gap(0, 2)
      .grid(["auto", "1fr"], () => {
        for (const [name, value] of pairs) {
          ui.text(name).fg("muted");
          ui.text(value);
        }
      });
  };
  const about = (ui: Context): void => {
    const details = [
      ["Path", path.join("/")],
      ["Kind", item?.children ? "folder" : "file"],
      ["Size", item?.hint ?? `${item?.children?.length} entries`],
    ];
    const history = [
      ["today", "Round the tax on each line"],
      ["Monday", "Keep the cart after signing in"],
    ];
    ui.box()
      .scroll()
      .pad(0, 1)
      .gap(1)
      .col(() => {
        open.details = ui.collapsible("Details", open.details, facts(ui, details)).value;
        open.history = ui.collapsible("History", open.history, facts(ui, history)).value;
        open.help = ui.collapsible("Resizing", open.help, () =>
          ui.text("Drag the line between the panes, or Tab to it and press ← or →."),
        ).value;
      });
  };
  return {
    title: "Tree",
    keys: { "←→": "fold", "right-click": "menu" },
    draw: (ui) =>
      card(ui, "Project")
        .pad(0)
        .grow()
        .col(() => {
          share = ui.split("Panes", share, files, about, ui.width < 60 ? { stacked: true, min: 3 } : { min: 12 }).value;
        }),
  };
}
