import type { Column } from "cellwire";
import { card, type Notify, type Page } from "./page.ts";

interface Order {
  id: number;
  customer: string;
  city: string;
  status: keyof typeof STATUSES;
  cents: number;
}

const STATUSES = { paid: "success", packed: "info", waiting: "warning", failed: "error" };
const CUSTOMERS = [
  "Blue Heron",
  "Café Lumière",
  "さくら書店",
  "Kestrel & Co",
  "Örebro Cykel",
  "Paper Moon",
  "한빛 공방",
];
const CITIES = ["Lisbon", "Montréal", "京都", "Nairobi", "Oslo", "서울", "Lima", "Zürich", "Wellington"];
const VIEWS = ["all", ...Object.keys(STATUSES)];
const COLUMNS: Column<Order>[] = [
  { title: "Order", w: 7, cell: ({ id }) => ({ text: `#${id}`, fg: "muted" }) },
  { title: "Customer", cell: ({ customer }) => customer },
  { title: "City", cell: ({ city }) => city },
  { title: "Status", w: 9, cell: ({ status }) => ({ text: `● ${status}`, fg: STATUSES[status] }) },
  { title: "Total", w: 8, align: "end", cell: ({ cents }) => `$${(cents / 100).toFixed(2)}` },
];

function makeOrder(index: number): Order {
  const dice = Math.imul(index + 7, 2654435761) >>> 9;
  const status = (["paid", "paid", "packed", "paid", "waiting", "packed", "paid", "failed"] as const)[(dice >> 4) % 8];
  const [customer, city] = [CUSTOMERS[dice % CUSTOMERS.length], CITIES[(dice >> 3) % CITIES.length]];
  return { id: 10_001 + index, customer, city, status, cents: 500 + (dice % 90_000) };
}

/** The orders in each of `VIEWS`. They never change, so every gallery shares them, from its first look at this page. */
let ordersByView: Order[][] | undefined;

function makeOrders(): Order[][] {
  const all = Array.from({ length: 10_000 }, (_, index) => makeOrder(index));
  return VIEWS.map((name) => all.filter(({ status }) => name === "all" || status === name));
}

/** A list that filters a table of 10,000 rows. */
export function tablePage(notify: Notify): Page {
  let view = 0;
  let selected = 0;
  return {
    title: "Table",
    keys: { "↑↓": "move", "←→": "sort", space: "reverse" },
    draw(ui) {
      ordersByView ??= makeOrders();
      const groups = ordersByView;
      ui.box()
        .grow()
        .row(() => {
          const views = VIEWS.map((label, index) => ({ label, hint: String(groups[index].length) }));
          card(ui, "Show")
            .w(19)
            .pad(0)
            .hidden(ui.width < 76)
            .col(() => {
              view = ui.list("Status", views, view).value;
            });
          card(ui, "Orders")
            .pad(0)
            .grow()
            .col(() => {
              const table = ui.table("Orders", groups[view], COLUMNS, selected, { rowKey: ({ id }) => id }).grow();
              selected = table.value;
              if (table.submitted) notify(`Opened order #${groups[view][selected].id}`);
            });
        });
    },
  };
}
