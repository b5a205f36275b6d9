/** The screens in cellwire, written as an app would write them: the whole view, in every frame, on the public API. */
import { type Context, rgb } from "cellwire";
import { C, type LogLine, type ScreenName, type StateOf, workloads } from "./workloads.ts";

/** A view for each of some screens. */
export type Views<Names extends ScreenName> = { [Name in Names]: (ui: Context, state: StateOf<Name>) => void };

function logRow(ui: Context, line: LogLine): void {
  ui.row(() => {
    ui.text(line.time).fg(C.grey);
    ui.text(line.level).fg(line.color);
    ui.text(line.message).fg(C.white);
  });
}

function message(ui: Context, { author, text }: { author: string; text: string }): void {
  ui.text(author).fg(C.cyan).bold();
  ui.text(text).fg(C.white);
}

function spinnerRow(ui: Context, { glyph, status }: StateOf<"spinner">): void {
  ui.row(() => {
    ui.text(glyph).fg(C.cyan).w(2);
    ui.text(status).fg(C.white);
  });
}

function cellRows(ui: Context, rows: StateOf<"spinner">["rows"]): void {
  for (const cells of rows) {
    ui.row(() => {
      for (const [text, color] of cells) ui.text(text).fg(color).w(workloads.spinner.CELL_WIDTH);
    });
  }
}

/** All but `markdown`, which is in its own module so that no other screen loads the parser. */
export const views: Views<Exclude<ScreenName, "markdown">> = {
  counter(ui, { count }) {
    ui.box()
      .border("rounded")
      .title("Counter")
      .pad(1)
      .w(40)
      .col(() => {
        ui.text("Counter demo").fg(C.cyan).bold();
        ui.row(() => {
          ui.text("Count: ");
          ui.text(count).fg(C.green).bold();
        });
        ui.text("k +1 / j -1 / q quit").fg(C.grey);
      });
  },

  dashboard(ui, { title, clock, cards, procs, events, footer }) {
    const widths = workloads.dashboard.COLUMN_WIDTHS;
    ui.row(() => {
      ui.text(title).fg(C.white).bold();
      ui.spacer();
      ui.text(clock).fg(C.grey);
    });
    ui.box()
      .h(4)
      .row(() => {
        for (const { label, value, bar, color } of cards) {
          ui.box()
            .border("rounded")
            .title(label)
            .grow()
            .col(() => {
              ui.text(value).fg(color).bold();
              ui.text(bar).fg(color);
            });
        }
      });
    ui.box()
      .grow()
      .row(() => {
        ui.box()
          .border("rounded")
          .title("Processes")
          .grow(2)
          .col(() => {
            for (const cells of procs) {
              ui.row(() => {
                for (let column = 0; column < cells.length; column++)
                  ui.text(cells[column][0]).fg(cells[column][1]).w(widths[column]);
              });
            }
          });
        ui.box()
          .border("rounded")
          .title("Events")
          .grow()
          .col(() => {
            for (const line of events) ui.text(line).fg(C.grey);
          });
      });
    ui.text(footer).fg(C.grey);
  },

  logtail(ui, { header, lines, footer }) {
    ui.text(header).bold();
    for (const line of lines) logRow(ui, line);
    ui.text(footer).fg(C.grey);
  },

  table(ui, { first, selected, visible }) {
    const { COLUMN_WIDTHS, HEADER } = workloads.table;
    const row = (cells: string[]) =>
      ui.row(() => {
        for (let column = 0; column < cells.length; column++) ui.text(cells[column]).w(COLUMN_WIDTHS[column]);
      });
    ui.box()
      .border("rounded")
      .borderColor("default")
      .title("Orders")
      .fg(C.white)
      .grow()
      .col(() => {
        row(HEADER).bold();
        for (let index = 0; index < visible.length; index++) {
          const element = row(visible[index]);
          if (first + index === selected) element.bg(C.blue);
        }
      });
  },

  chat(ui, { messages }) {
    ui.box()
      .border("rounded")
      .title("Chat")
      .pad(0, 1)
      .grow()
      .col(() => {
        for (const each of messages) message(ui, each);
      });
  },

  plasma(ui, { label, pixels }) {
    const color = (pixel: number) => rgb(pixel >> 16, (pixel >> 8) & 255, pixel & 255);
    ui.box().draw((canvas) => {
      const { width, height } = canvas;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++)
          canvas.set(x, y, "▀", color(pixels[2 * y * width + x]), color(pixels[(2 * y + 1) * width + x]));
      }
      canvas.text(0, 0, label, C.white);
    });
  },

  spinner(ui, state) {
    spinnerRow(ui, state);
    cellRows(ui, state.rows);
  },

  transcript(ui, { earlier, last, footer }) {
    ui.box()
      .grow()
      .scroll({ follow: true })
      .col(() => {
        for (const each of earlier) message(ui, each);
        message(ui, last);
      });
    ui.text(footer).fg(C.grey);
  },

  typing(ui, { header, initial }) {
    const text = ui.state("text", initial);
    ui.text(header).fg(C.cyan).bold();
    text.value = ui.textArea("", text.value).h(workloads.typing.HEIGHT).value;
  },

  sidebar(ui, { items, lines }) {
    ui.box()
      .grow()
      .row(() => {
        ui.box()
          .border("rounded")
          .title("Services")
          .w(workloads.sidebar.WIDTH)
          .col(() => {
            for (const item of items) ui.text(item).fg(C.cyan);
          });
        ui.box()
          .border("rounded")
          .title("Log")
          .grow()
          .col(() => {
            for (const line of lines) logRow(ui, line);
          });
      });
  },
};

/** The screens on which most stands still, with that part in `ui.cached`. */
export const cachedViews: Views<"spinner" | "transcript"> = {
  spinner(ui, state) {
    spinnerRow(ui, state);
    ui.cached("cells", [state.rows], () => cellRows(ui, state.rows));
  },

  transcript(ui, { earlier, last, footer }) {
    ui.box()
      .grow()
      .scroll({ follow: true })
      .col(() => {
        ui.cached("earlier", [earlier], () => {
          for (const each of earlier) message(ui, each);
        });
        message(ui, last);
      });
    ui.text(footer).fg(C.grey);
  },
};
