import { readFileSync } from "node:fs";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import custom from "../../examples/custom-widget.ts";
import { createGallery } from "../../examples/gallery.ts";
import { mouse } from "./support.ts";

test("the custom widget takes the focus, keys and a drag, in under 40 lines", () => {
  const screen = new TestBackend(30, 12).render(custom);
  screen.press("right", "up").assertContains("The light is at 11, 2");
  mouse(screen.press("tab"), ["press", 1, 2], ["drag", 29, 5], ["release", 29, 5]);
  const { value, focused } = screen.get({ role: "slider", name: "Light" });
  assert.equal([value, focused, screen.buffer.cell(21, 5).text], [{ x: 20, y: 3 }, true, "●"]);
  assert.ok(readFileSync(new URL("../../examples/custom-widget.ts", import.meta.url), "utf8").split("\n").length < 40);
});

test("the gallery's form deploys, and each gallery has its own state", () => {
  const screen = new TestBackend().render(createGallery()).press("2");
  screen.click({ role: "combobox", name: "Region" }).click({ role: "option", name: "Sydney" });
  screen.click({ role: "button", name: "Deploy" }).assertContains("Deployed storefront to Sydney");
  new TestBackend().render(createGallery()).press("2").assertContains("Frankfurt");
});

test("the gallery switches page, theme and depth", () => {
  const screen = new TestBackend().render(createGallery());
  screen.press("t", "c").assertContains("[ dark ▾ ]").assertContains("[ 256 ▾ ]");
  screen.press("ctrl+p").type("go tree\n").assertContains("checkout.ts");
});

test("the gallery's overview follows the chosen service, and completes a command", () => {
  const screen = new TestBackend().render(createGallery());
  screen.click({ role: "row", name: "search" }).assertContains("Requests a second · search");
  screen.click({ role: "textbox", name: "Run" }).type("/rest").press("tab", "enter").assertContains("/restart: search");
});

test("the gallery's claim asks for what is missing, and its grid is edited from the menu", async () => {
  const screen = new TestBackend().render(createGallery());
  await screen.press("3").click({ role: "button", name: "Send" }).settle();
  await screen.assertContains("Required").type("ada@example.com").press("enter").settle();
  screen.assertContains("Sent Ada's claim").click({ role: "tab", name: "Grid" });
  screen.press("f10", "enter").type("123456").press("enter").assertContains("123,456");
});

test.run();
