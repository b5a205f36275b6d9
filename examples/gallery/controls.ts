import type { Context } from "cellwire";
import { card, cards, type Notify, type Page } from "./page.ts";

const REGIONS = ["Amsterdam", "Frankfurt", "Johannesburg", "São Paulo", "Singapore", "Sydney", "東京", "Virginia"];
const SIZES = ["Small", "Medium", "Large"];
const ADD_ONS = [
  { label: "PostgreSQL", hint: "$15" },
  { label: "Redis", hint: "$10" },
  { label: "Object storage", hint: "$5" },
  { label: "Log search", hint: "$8" },
  { label: "GPU worker", hint: "sold out", disabled: true },
];
const blank = () => ({
  name: "storefront",
  token: "",
  notes: "",
  region: 1,
  size: 1,
  replicas: 3,
  autoscale: true,
  preview: false,
  public: true,
  addOns: [0, 2],
});

/** Fields and controls. */
export function controlsPage(notify: Notify): Page {
  let form = blank();
  const aligned = { labelWidth: 9 };
  const error = () => (/^[a-z][a-z\d-]*$/.test(form.name) ? undefined : "Use lower-case letters, digits and dashes");

  const service = (ui: Context): void => {
    ui.col(() => {
      form.name = ui.textInput("Name", form.name, { ...aligned, error: error() }).value;
      form.token = ui.textInput("Token", form.token, { ...aligned, password: true, placeholder: "optional" }).value;
    });
    form.region = ui.select("Region", REGIONS, form.region, aligned).value;
    form.replicas = ui.slider("Replicas", form.replicas, { ...aligned, min: 1, max: 12 }).stretch().value;
    form.size = ui.radioGroup("Size", SIZES, form.size).value;
    form.notes = ui.textArea("Notes", form.notes, { placeholder: "What is this service for?" }).h(3).value;
  };
  const extras = (ui: Context): void => {
    form.addOns = ui.multiSelect("Add-ons", ADD_ONS, form.addOns).value;
    ui.divider();
    ui.col(() => {
      form.autoscale = ui.toggle("Autoscale", form.autoscale).value;
      form.preview = ui.toggle("Preview deploys", form.preview).value;
      form.public = ui.checkbox("Public address", form.public).value;
      ui.checkbox("Static IP", false, { disabled: true });
    });
    ui.box()
      .gap(1)
      .row(() => {
        const addOns = form.addOns.reduce((sum, index) => sum + Number(ADD_ONS[index].hint.slice(1)), 0);
        ui.text(`$${addOns + form.replicas * 6 * 2 ** form.size} a month`)
          .truncate()
          .fg("muted")
          .grow();
        if (ui.button("Reset").clicked) form = blank();
        if (ui.button("Deploy", { primary: true, disabled: error() !== undefined }).clicked) {
          notify({ kind: "success", message: `Deployed ${form.name} to ${REGIONS[form.region]}` });
        }
      });
  };
  return {
    title: "Controls",
    keys: { tab: "next", space: "choose" },
    draw: (ui) =>
      cards(ui, () => {
        card(ui, "Service").gap(1).grow().col(service);
        card(ui, "Extras").gap(1).grow().col(extras);
      }),
  };
}
