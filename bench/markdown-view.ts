/** The `markdown` screen in cellwire. */
import { markdown } from "cellwire/markdown";
import type { Views } from "./views.ts";
import { C } from "./workloads.ts";

export const views: Views<"markdown"> = {
  markdown(ui, { text, footer }) {
    ui.box()
      .grow()
      .scroll({ follow: true })
      .col(() => markdown(ui, text));
    ui.text(footer).fg(C.grey);
  },
};
