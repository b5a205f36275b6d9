import type { Context } from "cellwire";
import type { Conversation } from "./conversation.ts";
import { drawEntry } from "./entries.ts";

/** The whole conversation on the alternate screen, with a search. It goes on growing while it is read. */
export function transcript(ui: Context, { finished, live }: Conversation, status: string): void {
  const search = ui.state("search", () => ({ query: "", current: 0 })).value;
  const page = ui.box().id("transcript").border("rounded").title("Transcript").pad(0, 1).grow();
  if (status) page.footer(status, { align: "end" });
  page.scroll({ follow: true }).find(search.query, search.current);
  // From a field, the page keys and the wheel scroll by themselves, but the arrows do not.
  const rows = Number(ui.key("down")) - Number(ui.key("up"));
  if (rows !== 0) page.viewport.scrollTo(Math.max(0, page.viewport.top + rows));
  page.col(() => {
    for (const [index, entry] of (live ? [...finished, live] : finished).entries()) {
      ui.box()
        .id(index)
        .col(() => drawEntry(ui, entry, "transcript"));
    }
  });

  const { matches } = page;
  const bar = ui.box().gap(1).pad(0, 1).shrink(0);
  bar.row(() => {
    const field = ui.textInput("Find", search.query, { autoFocus: true, placeholder: "Type to search" }).grow();
    const step = Number(field.submitted || ui.key("ctrl+n")) - Number(ui.key("ctrl+p"));
    search.query = field.value;
    search.current = field.changed || matches === 0 ? 0 : (search.current + step + matches) % matches;
    if (search.query)
      ui.text(matches ? `${search.current + 1} of ${matches}` : "No matches")
        .fg("muted")
        .shrink(0);
  });
  ui.keyHelp({ esc: "back", enter: "next", "ctrl+p": "previous", "↑↓": "scroll" }).pad(0, 1).shrink(0);
}
