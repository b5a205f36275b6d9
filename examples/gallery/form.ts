import type { Context } from "cellwire";
import { comboBox, datePicker, type FileSource, filePicker, form, formField, numberInput } from "cellwire/widgets";
import { card, cards, type Notify, type Page } from "./page.ts";

interface Claim {
  name: string;
  email: string;
  city?: string;
  day?: string;
  amount?: number;
  kind: string;
  receipt?: string;
  urgent: boolean;
}

const CITIES = ["Kraków", "Lisbon", "Montréal", "Nairobi", "São Paulo", "Wellington", "Zürich"];
const FOLDERS: Record<string, string[]> = {
  "/": ["receipts/"],
  "/receipts": ["2026/", "hotel.pdf", "taxi.png", "train.pdf"],
  "/receipts/2026": ["conference.pdf", "dinner.png"],
};
/** Made-up folders, as the gallery also runs in a browser. */
const source: FileSource = {
  cwd: "/receipts",
  list(folder) {
    const names = FOLDERS[folder.replace(/(.)\/$/, "$1")];
    if (!names) throw new Error("No such folder");
    return names.map((name) => ({ name: name.replace("/", ""), folder: name.endsWith("/") }));
  },
};

/** A form that validates, with the fields for choices, dates, numbers and files. */
export function formPage(notify: Notify): Page {
  let claim: Claim = {
    name: "Ada",
    email: "",
    city: "Lisbon",
    day: "2027-03-18",
    amount: 1284.5,
    kind: "Travel",
    urgent: false,
  };

  const fields = (ui: Context): void => {
    const result = form(ui, "Claim", claim, {
      submit: "Send",
      fields: {
        name: { label: "Name", required: true },
        email: {
          label: "E-mail",
          placeholder: "you@example.com",
          required: true,
          validate: (email) => !email.includes("@") && "An address has an @",
        },
        city: { label: "City", widget: (ui, label, city, options) => comboBox(ui, label, CITIES, city, options) },
        day: formField(datePicker, "Day", { locale: "en-GB", today: "2027-03-22" }),
        amount: formField(numberInput, "Amount", { locale: "en", min: 0, decimals: 2 }),
        kind: { label: "Kind", choices: ["Travel", "Meals", "Equipment"] },
        receipt: formField(filePicker, "Receipt", { source, kind: "file", placeholder: "↓ lists the files" }),
        urgent: "Pay this week",
      },
    });
    claim = result.value;
    if (result.submitted) notify({ kind: "success", message: `Sent ${claim.name}'s claim` });
  };
  const values = (ui: Context): void => {
    for (const [name, value] of Object.entries(claim)) {
      ui.paragraph(() => {
        ui.text(`${name}: `).fg("muted");
        ui.text(JSON.stringify(value) ?? "undefined").fg(typeof value === "string" ? "success" : "warning");
      });
    }
  };
  return {
    title: "Form",
    keys: { tab: "next", "↓": "open", enter: "send" },
    draw: (ui) =>
      cards(ui, () => {
        card(ui, "Expense claim").pad(1).grow(3).col(fields);
        card(ui, "Its values").pad(1).grow(2).col(values);
      }),
  };
}
