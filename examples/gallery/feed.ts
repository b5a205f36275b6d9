import { card, type Page } from "./page.ts";

interface Entry {
  source: string;
  color: string;
  text: string;
}

const SAMPLES: Entry[] = [
  { source: "build", color: "info", text: "Compiled 214 modules." },
  { source: "tests", color: "success", text: "All passed.\n  unit      412\n  browser    38" },
  {
    source: "monitor",
    color: "warning",
    text: "Checkout is slower than usual in two regions. The cache was emptied by the last deploy and is filling again, so no action is needed unless this lasts for more than ten minutes.",
  },
  { source: "deploy", color: "secondary", text: "Rolled out to Frankfurt, São Paulo and 東京." },
];

/** A virtual list of entries of any height, which follows its end. */
export function feedPage(): Page {
  let entries: Entry[] | undefined;
  let draft = "";
  let live = false;
  return {
    title: "Feed",
    keys: { "↑↓": "scroll", end: "follow" },
    draw(ui) {
      entries ??= Array.from({ length: 50_000 }, (_, index) => SAMPLES[index % SAMPLES.length]);
      const all = entries;
      if (live && ui.every(700)) all.push(SAMPLES[all.length % SAMPLES.length]);
      const entry = ({ source, color, text }: Entry, index: number): void => {
        ui.box()
          .gap(1)
          .row(() => {
            ui.text(index + 1)
              .w(5)
              .align("end")
              .fg("muted");
            ui.text(source).w(8).fg(color).bold();
            ui.text(text).grow();
          });
      };
      card(ui, "Activity")
        .grow()
        .col(() => {
          ui.virtualList("Entries", all, entry, { follow: true }).grow();
          ui.divider();
          ui.box()
            .gap(2)
            .row(() => {
              const field = ui.textInput("Note", draft, { placeholder: "Enter adds it" }).grow();
              draft = field.submitted ? "" : field.value;
              if (field.submitted && field.value) all.push({ source: "you", color: "primary", text: field.value });
              live = ui.toggle("Live", live).value;
            });
        });
    },
  };
}
