/** The gallery's view. It needs nothing of Node, so a browser can show it too. */
import { type Body, type ColorDepth, type Context, type ThemeName, type Toast, themes } from "cellwire";
import { controlsPage } from "./controls.ts";
import { feedPage } from "./feed.ts";
import { feedbackPage } from "./feedback.ts";
import { formPage } from "./form.ts";
import { gridPage } from "./grid.ts";
import { overviewPage } from "./overview.ts";
import { tablePage } from "./table.ts";
import { treePage } from "./tree.ts";

const THEMES = Object.keys(themes) as ThemeName[];
/** In the order of `ColorDepth`. */
const DEPTHS = ["none", "16", "256", "24-bit"];

/** A gallery with its own state. */
export function createGallery(): Body {
  let toasts: Toast[] = [];
  const notify = (toast: Toast): void => void toasts.push(toast);
  const pages = [overviewPage, controlsPage, formPage, tablePage, gridPage, treePage, feedPage, feedbackPage].map(
    (create) => create(notify),
  );
  const titles = pages.map(({ title }) => title);
  let page = 0;
  let searching = false;

  const commands = (ui: Context) => [
    ...titles.map((title, index) => ({ label: `Go to ${title}`, hint: `${index + 1}`, run: () => (page = index) })),
    ...THEMES.map((name) => ({ label: `Theme: ${name}`, run: () => ui.app.setTheme(name) })),
    ...DEPTHS.map((name, depth) => ({
      label: `Colours: ${name}`,
      run: () => ui.app.setColorDepth(depth as ColorDepth),
    })),
    { label: "Quit", hint: "q", run: () => ui.quit() },
  ];

  const header = (ui: Context): void => {
    ui.paragraph(() => {
      ui.text("◆ cellwire").fg("primary").bold();
      if (ui.width >= 48) ui.text(" widget gallery").fg("muted");
    })
      .truncate()
      .grow();
    const theme = ui.select("Theme", THEMES, THEMES.indexOf(ui.theme.name as ThemeName), { tabStop: false });
    if (theme.changed) ui.app.setTheme(THEMES[theme.value]);
    if (ui.key("t")) ui.app.setTheme(THEMES[(theme.value + 1) % THEMES.length]);
    const depth = ui.select("Colours", DEPTHS, ui.colorDepth, { tabStop: false }).hidden(ui.width < 60);
    if (depth.changed) ui.app.setColorDepth(depth.value as ColorDepth);
    if (ui.key("c")) ui.app.setColorDepth(((depth.value + 3) % 4) as ColorDepth);
  };

  return (ui) => {
    if (ui.key("q")) ui.quit();
    if (ui.intercept("ctrl+p")) searching = true;
    titles.forEach((_, index) => {
      if (ui.key(`${index + 1}`)) page = index;
    });
    ui.box()
      .pad(0, 1)
      .margin(0, 0, Number(ui.height > 24))
      .gap(2)
      .row(header);
    page = ui.tabs("Pages", titles, page).value;
    ui.box().id(titles[page]).grow().col(pages[page].draw);
    ui.keyHelp({ ...pages[page].keys, t: "theme", c: "colours", "ctrl+p": "commands", q: "quit" }).pad(0, 1);
    if (searching) {
      const all = commands(ui);
      const palette = ui.commandPalette("Commands", all);
      if (palette.submitted) all[palette.value].run();
      searching = !palette.submitted && !palette.dismissed;
    }
    toasts = ui.toasts(toasts).w(36).margin(2).value;
  };
}
