/** What Chromium's accessibility tree, which is what it gives a screen reader, has of an app. */
import type { Browser } from "playwright-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { becomes, eventually } from "../web/person.ts";
import { launch, serveScript } from "../web/support.ts";

let browser: Browser;
let address = "";
test.before(async () => {
  address = await serveScript(`import { markdown } from "cellwire/markdown"; globalThis.markdown = markdown;`);
  browser = await launch();
});
test.after(() => browser?.close());

/** The view runs in the page, and keeps what it likes in the global `state`. */
function mirrorTest(name, view, body) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 600, height: 500 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(address);
    await page.evaluate(`state = {}; app = mount(document.getElementById("app"), ${view}); app.ready.then(() => {})`);
    const session = await page.context().newCDPSession(page);
    async function nodes() {
      const all = (await session.send("Accessibility.getFullAXTree")).nodes;
      const textIn = (node) =>
        node.role?.value === "StaticText"
          ? [node.name.value]
          : all.filter(({ parentId }) => parentId === node.nodeId).flatMap(textIn);
      return all
        .filter(({ ignored }) => !ignored)
        .map((node) => ({
          ...Object.fromEntries(
            node.properties.map(({ name, value }) => [name, value.value ?? value.relatedNodes?.[0]?.backendDOMNodeId]),
          ),
          element: node.backendDOMNodeId,
          active: node.properties.find(({ name }) => name === "activedescendant")?.value.relatedNodes[0]
            .backendDOMNodeId,
          role: node.role.value,
          name: node.name?.value,
          value: node.value?.value,
          description: node.description?.value,
          texts: textIn(node),
        }));
    }
    const has = (wanted) =>
      eventually(nodes, (all) => {
        const matches = (node) => Object.entries(wanted).every(([key, value]) => String(node[key]) === String(value));
        const alike = all.filter(({ role }) => role === wanted.role);
        assert.ok(all.some(matches), `No ${JSON.stringify(wanted)} among ${JSON.stringify(alike)}`);
      });
    const focus = async () => {
      const all = await nodes();
      const active = all.find(({ focused, active }) => focused && active)?.active;
      const { role, name } = all.find(({ element }) => element === active) ?? {};
      return `${role} ${name}`;
    };
    await body({ page, nodes, has, focus });
    assert.equal(errors, []);
    await page.close();
  });
}

mirrorTest(
  "widgets have their roles, names, values and states, and the focus is followed",
  (ui) => {
    state.name = ui.textInput("Name", state.name ?? "").value;
    state.agreed = ui.checkbox("Agree", state.agreed ?? false).value;
    state.fruit = ui.list("Fruit", ["Apple", "Pear", "Plum"], state.fruit ?? 0).value;
    ui.slider("Year", 1990, { min: 1900, max: 2000 });
    ui.select("Size", ["Small", "Large"], 1);
    ui.radioGroup("Side", ["Left", "Right"], 1);
    ui.progressBar("Upload", 0.25);
    ui.button("Delete", { disabled: true });
    ui.text("Plain words");
    markdown(ui, "Some **bold** prose");
  },
  async ({ page, has, focus }) => {
    await becomes(focus, "textbox Name");
    await page.keyboard.type("Ada");
    await has({ role: "textbox", name: "Name", value: "Ada" });
    for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
    await becomes(focus, "checkbox Agree");
    await has({ role: "checkbox", checked: true });
    for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
    await becomes(focus, "option Pear");
    await has({ role: "option", name: "Pear", selected: true });
    await has({ role: "slider", name: "Year", value: 1990 });
    await has({ role: "combobox", name: "Size", value: "Large", expanded: false });
    await has({ role: "radio", name: "Right", checked: true });
    await has({ role: "progressbar", name: "Upload", value: 0.25 });
    await has({ role: "button", name: "Delete", disabled: true });
    await has({ role: "StaticText", name: "Plain words" });
    await has({ role: "StaticText", name: "Some bold prose" });
  },
);

mirrorTest(
  "a table has headers, rows and cells",
  (ui) => {
    ui.table("Years", [1815], [{ title: "Born", cell: String }], 0);
  },
  async ({ has }) => {
    await has({ role: "table", name: "Years" });
    await has({ role: "columnheader", name: "Born" });
    await has({ role: "cell", name: "1815" });
  },
);

mirrorTest(
  "a password is nowhere in the page, and markup stays text",
  (ui) => {
    state.password = ui.textInput("Password", state.password ?? "", { password: true }).value;
    const markup = '"><img src=x onerror=ran=1>';
    ui.text(markup);
    ui.textInput(markup, markup);
    ui.text(markup).role("alert", markup);
    ui.text(`${state.password.length} letters`);
  },
  async ({ page, nodes, has }) => {
    await page.keyboard.type("hunter2 Secret");
    await page.keyboard.insertText("漢字");
    await has({ name: "16 letters" });
    await has({ role: "textbox", name: "Password", description: "password" });
    await has({ role: "textbox", name: '"><img src=x onerror=ran=1>', value: '"><img src=x onerror=ran=1>' });
    assert.is(await page.locator("img").count(), 0);
    await eventually(nodes, (all) => assert.not.match(JSON.stringify(all), /hunter|漢字|"value":" ?S/));
    assert.not.match(await page.content(), "hunter");
  },
);

mirrorTest(
  "a new alert and an announcement are each put in a live region, once",
  (ui) => {
    if (ui.key("f")) state.failed = true;
    if (ui.key("a")) ui.app.announce("Sorted by name");
    if (state.failed) ui.text("Disk full").role("alert", "Disk full");
    state.toasts = ui.toasts(ui.key("t") ? ["Saved"] : (state.toasts ?? [])).value;
  },
  async ({ page, has }) => {
    await page.keyboard.press("f");
    await has({ live: "assertive", texts: ["Disk full"] });
    for (const key of ["a", "t"]) await page.keyboard.press(key);
    await has({ live: "polite", texts: ["Sorted by name", "Saved"] });
    await has({ live: "assertive", texts: ["Disk full"] });
  },
);

mirrorTest(
  "a click on an element presses its widget, and a modal hides what is behind it",
  (ui) => {
    if (ui.button("Open").clicked) state.open = true;
    if (state.open) ui.modal("Sure?", () => ui.button("Yes"));
  },
  async ({ page, nodes, has, focus }) => {
    await page.getByRole("button", { name: "Open" }).dispatchEvent("click");
    await has({ role: "dialog", name: "Sure?", modal: true });
    await becomes(focus, "button Yes");
    assert.not.ok((await nodes()).some(({ name }) => name === "Open"));
  },
);

mirrorTest(
  "an animation changes the mirror twice a second at most, and only where it differs",
  (ui) => {
    ui.requestFrame();
    ui.spinner("Working");
    ui.button("Still");
    ui.text(`Time ${ui.now}`);
  },
  async ({ page }) => {
    const { changed, elapsed } = await page.evaluate(async () => {
      const changed = [];
      const options = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver((records) => changed.push(records.map(({ target }) => target.textContent))).observe(
        document.querySelector(".mirror"),
        options,
      );
      const start = performance.now();
      while (changed.length < 3) await new Promise(requestAnimationFrame);
      return { changed, elapsed: performance.now() - start };
    });
    assert.ok(elapsed > 990, `${elapsed} ms`);
    for (const text of changed.flat()) assert.match(text, /^Time [\d.]+$/);
  },
);

test.run();
