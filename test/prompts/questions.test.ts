import { MockDriver, record } from "cellwire/capture";
import { ask, Cancelled, confirm, multiSelect, number, password, path, select, tasks, text } from "cellwire/prompts";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertNoLogs, failure, gate, terminal } from "./terminal.ts";

test.after.each(assertNoLogs);

const QUESTIONS = {
  text: (title, options) => text(title, options),
  password: (title, options) => password(title, options),
  number: (title, options) => number(title, { initial: 1, ...options }),
  confirm: (title, options) => confirm(title, options),
  select: (title, options) => select(title, ["a", "b"], options),
  multiSelect: (title, options) => multiSelect(title, ["a", "b"], options),
  path: (title, options) => path(title, { initial: ".", ...options }),
  ask: (question, options) => ask((ui) => ui.button("Go").clicked && ui.quit("gone"), { question, ...options }),
};

test("text starts with its initial value, and leaves one line", async () => {
  const screen = terminal();
  const answer = text("Name?", { ...screen.options, initial: "Ad", hint: "As in your passport" });
  screen.type("a").shows("◆ Name?", "│ Ada", "└ As in your passport");
  const { value, focused } = screen.get({ role: "textbox", name: "Name?" });
  assert.equal([value, focused], ["Ada", true]);
  screen.press("enter");
  assert.is(await answer, "Ada");
  assert.equal(await screen.history(), ["✓ Name? · Ada"]);
});

test("an empty field gives the default", async () => {
  const screen = terminal();
  const answer = text("Name?", { ...screen.options, default: "Ada", format: (name) => `Dr ${name}` });
  screen.shows("◆ Name?", "│ Ada", "└");
  screen.press("enter").shows("✓ Name? · Dr Ada");
  assert.is(await answer, "Ada");
});

test("a refused answer stays, with the reason, until it is edited", async () => {
  const screen = terminal();
  const answer = text("Name?", { ...screen.options, validate: (name) => name.length > 2 || "Too short" });
  screen.type("Al\r").shows("▲ Name?", "│ Al", "└ Too short");
  assert.is(screen.get({ role: "textbox" }).error, "Too short");
  screen.get({ role: "alert", name: "Too short" });
  screen.type("f").shows("◆ Name?", "│ Alf", "└");
  screen.press("enter");
  assert.is(await answer, "Alf");
});

test("false and an Error refuse too, and a validate that throws or rejects fails the question", async () => {
  const screen = terminal();
  const broken = new Error("Offline");
  const verdicts = [() => false, () => new Error("Taken"), () => Promise.reject(broken)];
  const answer = text("Name?", { ...screen.options, validate: () => verdicts.shift()() });
  assert.match(screen.press("enter").text(), "That answer is not valid");
  assert.match(screen.press("enter").text(), "Taken");
  screen.press("enter");
  assert.is(await failure(answer), broken);
  screen.shows("✗ Name? · failed");
  const second = text("Name?", { ...screen.options, validate: () => JSON.parse("{") });
  screen.press("enter");
  assert.instance(await failure(second), SyntaxError);
});

test("keys typed ahead cross an async validate, other work and tasks, in order", async () => {
  const screen = terminal();
  const { options } = screen;
  const [check, work, step] = [gate(), gate(), gate()];
  const answers = (async () => {
    const name = await text("Name?", { ...options, validate: () => check.opened });
    await work.opened;
    await tasks([{ title: "Look up", run: () => step.opened }], options);
    return [name, await text("City?", options), await confirm("Sure?", options), await number("Age?", options)];
  })();
  screen.type("Ada\rLo");
  screen.shows("⠋ Name?", "│ Ada", "└ Checking…");
  screen.type("\x1b[200~nd\x1b[201~");
  check.open();
  await screen.rest();
  screen.type("n\x1b[Do");
  work.open();
  await screen.rest();
  screen.type("\rn\r36\r");
  step.open();
  assert.equal(await answers, ["Ada", "London", false, 36]);
  assert.equal(await screen.history(), [
    "✓ Name? · Ada",
    "✓ Look up",
    "✓ City? · London",
    "✓ Sure? · No",
    "✓ Age? · 36",
  ]);
});

test("keys typed during a check that then refuses never land in the refused field", async () => {
  const screen = terminal();
  const answer = text("User?", { ...screen.options, validate: async (name) => name !== "root" || "Taken" });
  screen.type("root\rhunter2\r");
  await screen.rest();
  screen.shows("▲ User?", "│ root", "└ Taken");
  screen.type("s\r");
  assert.is(await answer, "roots");
  assert.equal(screen.driver.typeahead, []);
});

test("a password shows neither its text nor its length, and is cleared when refused", async () => {
  const written = [];
  for (const secret of ["q", "qjqjqjqjqjqjqjqj"]) {
    const screen = terminal();
    const answer = password("Key?", { ...screen.options, validate: (key) => key !== "z" || "Wrong" });
    screen.type("z\r").shows("▲ Key?", "│ Typing is hidden", "└ Wrong");
    for (const letter of secret) screen.type(letter).shows("◆ Key?", "│ ••••••••", "└");
    assert.not.match(JSON.stringify(screen.get({ role: "application" })), /"q"|qj/);
    assert.is(screen.get({ role: "textbox", name: "Key?" }).value, undefined);
    screen.press("enter").shows("✓ Key? · ••••••••");
    assert.is(await answer, secret);
    written.push(screen.driver.writtenData);
  }
  assert.is(written[0], written[1]);
});

test("a password that is typed ahead reaches no recording", async () => {
  const driver = new MockDriver();
  let cast = "";
  const options = { driver, onStart: (app) => record(app, (line) => (cast += line)) };
  const name = text("User?", { ...options, validate: async () => {} });
  driver.simulateInput("ada\rξξ\x1b[200~ξ\x1b[201~\r");
  await name;
  await tasks([{ title: "Connect", run: () => {} }], options);
  assert.is(await password("Key?", options), "ξξξ");
  assert.match(cast, "ada");
  assert.not.match(cast, "ξ");
});

test("confirm chooses by letter, arrow or Tab, and answers only on Enter", async () => {
  const screen = terminal();
  const answer = confirm("Delete?", { ...screen.options, initial: false, yes: "Delete", no: "Keep" });
  screen.shows("◆ Delete?", "│ ( ) Delete  (●) Keep", "└ y/n, then enter");
  const agreed = () => screen.get({ role: "radio", name: "Delete" }).selected;
  assert.equal(
    ["y", "N", "left", "tab"].map((key) => screen.press(key) && agreed()),
    [true, false, true, false],
  );
  screen.get({ role: "radiogroup", name: "Delete?" });
  screen.type("yes\r").shows("✓ Delete? · Delete");
  assert.is(await answer, true);
  assert.equal(screen.driver.typeahead, []);
});

test("number reads what people type, says what is wrong, and steps within its limits", async () => {
  const screen = terminal();
  const answer = number("Price?", { ...screen.options, locale: "de", min: 0, max: 2000, step: 0.1 });
  screen.press("enter").shows("▲ Price?", "│", "└ Enter a number");
  screen.press("down", "up", "up", "up").shows("◆ Price?", "│ 0,3", "└ 0 to 2.000");
  screen.press("ctrl+u").type("3.000\r").shows("▲ Price?", "│ 3.000", "└ Must be at most 2.000");
  screen.press("ctrl+u").type("1 200,5\r").shows("✓ Price? · 1.200,5");
  assert.is(await answer, 1200.5);
  const zero = number("Count?", { ...screen.options, default: 0 });
  screen.press("enter");
  assert.is(await zero, 0);
});

test("ask takes its answer from ui.quit, and keeps the view's state through a refusal", async () => {
  const screen = terminal();
  const view = (ui) => {
    const count = ui.state("count", 0);
    if (ui.key("+")) count.value++;
    if (ui.key("enter")) ui.quit(count.value);
    ui.text(count.value);
  };
  const answer = ask(view, { ...screen.options, question: "Cups?", validate: async (cups) => cups > 1 || "More" });
  screen.type("+\r");
  await screen.rest();
  screen.shows("▲ Cups?", "│ 1", "└ More");
  screen.type("+\r");
  assert.is(await answer, 2);
  screen.shows("✓ Cups? · 2");
});

test("a view may answer from async work, and its password stays out of the line", async () => {
  const screen = terminal();
  let key = "";
  const answer = ask((ui) => {
    const field = ui.textInput("Key", key, { password: true });
    key = field.value;
    if (field.submitted) setImmediate(() => ui.quit(key));
  }, screen.options);
  screen.type("hunter2\r");
  assert.is(await answer, "hunter2");
  screen.shows("✓");
});

test("in a view's text area Ctrl+J still adds a line, and on its button it is Enter", async () => {
  const screen = terminal();
  let notes = "";
  const answer = ask((ui) => {
    notes = ui.textArea("Notes", notes, { submitOn: "enter" }).value;
    if (ui.button("Save").clicked) ui.quit(notes);
  }, screen.options);
  screen.type("\na\t\x1b[Z\nb\t\n");
  assert.is(await answer, "\na\nb");
  screen.shows("✓ a b");
});

test("a view's own Escape comes first, and Ctrl+C cancels from inside its modal", async () => {
  const screen = terminal();
  let escapes = 0;
  const answer = ask((ui) => {
    if (ui.key("escape")) escapes++;
    if (escapes > 0) ui.modal("Sure?", () => ui.button("OK"));
  }, screen.options);
  screen.press("escape").get({ role: "dialog" });
  screen.press("ctrl+c");
  assert.instance(await failure(answer), Cancelled);
  screen.shows("■ cancelled");
});

for (const [kind, question] of Object.entries(QUESTIONS)) {
  test(`${kind}: Escape, Ctrl+C and a signal cancel it, during a check too`, async () => {
    const screen = terminal();
    for (const key of ["escape", "ctrl+c"]) {
      const answer = question("Well?", screen.options);
      screen.press(key).shows("■ Well? · cancelled");
      assert.instance(await failure(answer), Cancelled);
    }
    const controller = new AbortController();
    let checking = null;
    const validate = (_, signal) => new Promise(() => (checking = signal));
    const answer = question("Well?", { ...screen.options, validate, signal: controller.signal });
    screen.type("\rnext");
    controller.abort("late");
    const error = await failure(answer);
    assert.equal([error.name, error.cause, checking.aborted, screen.driver.typeahead], ["Cancelled", "late", true, []]);
    screen.driver.clearWrittenData();
    assert.instance(await failure(question("Well?", { ...screen.options, signal: controller.signal })), Cancelled);
    assert.is(screen.driver.writtenData, "");
  });

  test(`${kind}: a long question wraps at 20 columns, and a line feed answers it`, async () => {
    const screen = terminal(20, 8);
    const answer = question("Which of all these would suit you best?", screen.options);
    assert.match(screen.text(), /^◆ Which of all these\n {2}would suit you\n {2}best\?\n(│.*\n)+└.*$/);
    screen.type("\n");
    await answer;
    assert.match((await screen.history()).join("\n"), /^✓ Which of all these\n {2}would suit you\n {2}best\?[^│└]*$/);
  });

  test(`${kind}: it can be answered in a window of one cell`, async () => {
    const screen = terminal(1, 1);
    const answer = question("Well?", screen.options);
    screen.press("enter");
    assert.is.not(await answer, undefined);
  });

  test(`${kind}: with no keyboard it rejects with its name, and writes nothing`, async () => {
    const driver = new MockDriver(40, 10, { terminal: false });
    assert.match((await failure(question("Well?", { driver }))).message, /"Well\?" needs a keyboard/);
    assert.is(driver.writtenData, "");
  });
}

test("Ctrl+C discards the keys behind it", async () => {
  const screen = terminal();
  const answer = text("Name?", screen.options);
  screen.type("\x03yes\r");
  await failure(answer);
  assert.equal(screen.driver.typeahead, []);
});

test("a fullscreen question leaves its line too", async () => {
  const screen = terminal();
  const answer = text("Name?", { ...screen.options, mode: "fullscreen" });
  screen.type("Ada\r");
  await answer;
  assert.equal(await screen.history(), ["✓ Name? · Ada"]);
});

test("wrong arguments reject with what to write", async () => {
  const { options } = terminal();
  for (const [promise, advice] of [
    [text({ message: "Name?" }, options), 'Write text("Name?"'],
    [text("Name?", { ...options, validate: /a/ }), "Write validate:"],
    [select("Which?", [], options), '"Which?" has no item'],
    [select("Which?", [{ name: "a" }], options), "itemLabel"],
    [multiSelect("Which?", new Set("ab"), options), "[...set]"],
    [number("Age?", { ...options, min: 2, max: 1 }), "above its max"],
    [path("Where?", { ...options, kind: "directory" }), '"folder"'],
    [ask("Size?", options), "takes a view first"],
    [tasks([{ title: "Build", task() {} }], options), "Write run:"],
  ].map(([promise, advice]) => [failure(promise), advice])) {
    assert.match((await promise).message, advice);
  }
});

test.run();
