/** What an app leaves in the terminal's history, as independent emulators see it. */
import { run } from "cellwire";
import { MockDriver, TestBackend } from "cellwire/capture";
import { code, markdown } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { emulators } from "../support/emulators.ts";

const [, xterm, , ghostty] = emulators;

async function open(kind, mode, view = (ui) => ui.text(`live ${ui.app.mode}`)) {
  const terminal = await kind.open(30, 5);
  await terminal.write("$ shell\r\n");
  const driver = new MockDriver(30, 5);
  const app = run(view, { driver, mode });
  const history = async () => {
    driver.flush();
    await terminal.write(driver.writtenData);
    driver.clearWrittenData();
    return terminal.history().filter(Boolean);
  };
  return { app, driver, terminal, history };
}

for (const kind of [xterm, ghostty]) {
  test(`${kind.name}: whatever the prints and changes of mode, the history has each line once, in order`, async () => {
    const steps = fc.array(fc.constantFrom("print", "print", "inline", "fullscreen", "frame"), {
      maxLength: 20,
      size: "max",
    });
    const property = fc.asyncProperty(fc.constantFrom("inline", "fullscreen"), steps, async (first, all) => {
      const { app, terminal, history } = await open(kind, first);
      const printed = ["$ shell"];
      for (const step of all) {
        if (step === "print") app.print(printed[printed.push(`line ${printed.length}`) - 1]);
        else if (step !== "frame") app.setMode(step);
        else assert.equal(await history(), app.mode === "inline" ? [...printed, "live inline"] : ["live fullscreen"]);
      }
      app.stop();
      assert.equal(await history(), app.mode === "inline" ? [...printed, "live inline"] : printed);
      terminal.close();
    });
    await fc.assert(property, { seed: 5, numRuns: 25, includeErrorInReport: true });
  });

  test(`${kind.name}: clear puts the app at the top, and keeps the scrollback unless asked`, async () => {
    const { app, terminal, history } = await open(kind, "inline");
    app.print("1\n2\n3\n4\n5\n6");
    app.clear();
    assert.is((await history())[0], "$ shell");
    assert.equal(terminal.lines(), ["live inline", "", "", "", ""]);
    app.clear({ scrollback: true });
    app.print("after");
    assert.equal(await history(), ["after", "live inline"]);
  });

  test(`${kind.name}: a printed line of code is wrapped by the terminal, so it is one line again in a wider window`, async () => {
    const command = "git log --oneline --since=yesterday -- 'a-long/path/漢字/name.ts' | head";
    const { app, terminal, history } = await open(kind, "inline", () => {});
    app.print((ui) => code(ui, `${command}\nls`, { language: "sh" }));
    app.print((ui) => markdown(ui, `- Run:\n\n  \`\`\`sh\n  ${command}\n  \`\`\``));
    await history();
    terminal.resize(100, 5);
    assert.equal(
      (await history()).map((line) => line.trim()),
      ["$ shell", command, "ls", "• Run:", command],
    );
  });
}

test("printed code inside a border keeps to the border, and in a pipe it is one line", () => {
  const command = "echo one two three four five six";
  const screen = new TestBackend(20, 5, { mode: "inline", capabilities: { terminal: false } }).render(() => {});
  screen.app.print((ui) => [code(ui, command), code(ui, command).border()]);
  assert.equal(screen.driver.writtenData.split("\n").slice(0, 3), [
    command,
    `┌${"─".repeat(18)}┐`,
    "│echo one two three│",
  ]);
});

test("a view may change the mode, and keeps its state and focus; the mouse follows the mode", () => {
  let text = "";
  const screen = new TestBackend(20, 5, { mode: "inline" }).render((ui) => {
    ui.button("First");
    text = ui.textInput("", text).value;
    if (ui.key("ctrl+t")) ui.app.setMode(ui.app.mode === "inline" ? "fullscreen" : "inline");
  });
  screen.type("\tac").press("left", "ctrl+t").type("b");
  assert.equal([text, screen.buffer.height, screen.driver.writtenData.includes("[?1000h")], ["abc", 5, true]);
  screen.press("ctrl+t");
  assert.equal([screen.buffer.height, screen.driver.writtenData.includes("[?1000l")], [2, true]);
  assert.throws(() => screen.app.setMode("full"), /one of "fullscreen", "inline"/);
});

test("the background follows the terminal's reports, and is asked for again when the window gets the focus", () => {
  const driver = Object.assign(new MockDriver(10, 1), { virtual: false });
  const app = run((ui) => ui.text(ui.app.capabilities.background ?? "?"), { driver, maxFps: Infinity });
  const answer = (input) => {
    driver.clearWrittenData();
    driver.simulateInput(input);
    return [app.tree().children[0].name, driver.writtenData.includes("]11;?")];
  };
  assert.equal(answer("\x1b]11;rgb:00/00/00\x07\x1b[?62c"), ["dark", false]);
  assert.match(driver.writtenData, "[?2031h");
  assert.equal(answer("\x1b[?997;2n"), ["light", true]);
  assert.equal(answer("\x1b[I"), ["light", true]);
  assert.equal(answer("\x1b]11;rgb:11/11/11\x07"), ["dark", false]);
  app.stop();
  assert.match(driver.writtenData, "[?2031l");
});

test.run();
