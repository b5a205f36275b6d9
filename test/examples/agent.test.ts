import { explore, TestBackend } from "cellwire/capture";
import { TerminalSession } from "cellwire/terminal";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { localMachine } from "../../examples/agent/machine.ts";
import { startAgent } from "../../examples/agent/start.ts";
import { createAgent } from "../../examples/agent/view.ts";

const FILES = { "notes.md": "one\ntwo\n", "src/main.ts": "main();\n", "my plan.txt": "" };
const SETTINGS = { name: "Ada", vim: false, askFirst: true };
const PROMPT = { role: "textbox", name: "Message" };
const DIALOG = { role: "dialog" };

/** A program that has ended. */
function ended(output, code) {
  const session = new TerminalSession();
  session.write(output);
  return Object.assign(session, { exited: Promise.resolve({ code, signal: null }) });
}

/** Files in memory, an editor that adds a word, and a shell that echoes keys until it gets a `q`. */
function standIns(changes = {}) {
  const machine = {
    saved: undefined,
    listFiles: async () => Object.keys(FILES),
    readFile: async (path) => FILES[path],
    shell(line) {
      const session = new TerminalSession();
      session.write(`running ${line}\n`);
      session.on("input", (bytes) =>
        String(bytes) === "q" ? session.close() : session.write(JSON.stringify(String(bytes))),
      );
      return session;
    },
    node: (source) => (source.includes("2 **") ? ended("\x1b[32mpassed\n", 0) : ended("failed\n", 1)),
    edit: async (text) => `${text} edited\n`,
    loadSettings: async () => machine.saved,
    async saveSettings(json) {
      machine.saved = json;
    },
    ...changes,
  };
  return machine;
}

async function open(settings = {}, machine = standIns()) {
  const screen = new TestBackend(70, 24, { mode: "inline" }).render(createAgent(machine, { ...SETTINGS, ...settings }));
  await screen.settle();
  return screen;
}

const send = (screen, text) => screen.type(text).press("enter");
const draft = (screen) => screen.get(PROMPT).value;
const times = (screen, text) => screen.scrollback().split(text).length - 1;

test("the first run asks three questions, and the next asks none", async () => {
  const machine = standIns({ saved: "{ damaged" });
  const first = new TestBackend(70, 24);
  const started = startAgent(machine, { driver: first.driver });
  await first.waitFor("What should I call you?");
  first.driver.simulateInput("Ada\rvim\rn\r");
  await started;
  await first.waitFor("Hello, Ada.");
  await first.assertContains("INSERT").settle();
  assert.equal(JSON.parse(machine.saved), { name: "Ada", vim: true, askFirst: false });

  const second = new TestBackend(70, 24);
  await startAgent(machine, { driver: second.driver });
  assert.match(second.assertContains("INSERT").scrollback(), /^\s*╭.*\n.*Hello, Ada/);
});

test("the top of an answer is in the scrollback while the rest streams", async () => {
  const screen = send(await open(), "explain backoff");
  await screen.waitFor("Not every failure");
  assert.match(screen.scrollback(), "❯ explain backoff\n\n● Retrying a request");
  screen.assertNotContains("Retrying a request").assertContains("Writing…");
  await screen.settle();
  assert.equal([times(screen, "Retrying a request"), times(screen, "when it is sent.")], [1, 1]);
  assert.equal(screen.assertNotContains("Writing").app.logs, []);
});

test("Escape interrupts, keeps what was said, and the next message follows", async () => {
  const screen = send(await open(), "explain backoff");
  await screen.waitFor("twice as long");
  send(screen, "hello").assertContains("Next: hello").press("escape");
  await screen.settle();
  assert.match(screen.scrollback(), /twice as long\n\n○ Interrupted\.\n\n❯ hello\n\n● I got your message/);
});

// The real test runs in a pty, and Wine's gives no output.
if (process.platform !== "win32") {
  test("an approved edit makes the real test pass", async () => {
    const screen = send(await open({}, standIns({ node: localMachine.node })), "fix the test");
    await screen.waitFor(DIALOG, { timeout: 30_000 });
    assert.match(screen.scrollback(), /✗ Test demo\/retry.test.js · Ended with status 1.*✗ backs off: 100,100,100/s);
    screen.assertContains("-      await wait(100);").press("right", "enter");
    await screen.waitFor("Add jitter", { timeout: 30_000 });
    assert.match(screen.scrollback(), /✓ Edit demo\/retry.js · Applied.*✓ backs off/s);
  });
}

test("typing ahead goes to the prompt, and no text answers the dialog", async () => {
  const screen = send(await open(), "fix the test");
  await screen.waitFor("the wait to");
  screen.type("yes");
  await screen.waitFor("Edit demo/retry.js?");
  screen.type(" and").press("left", "right", "enter").assertContains("Next: yes and");
  screen.advance(500).type("y a 1").press("enter").assertContains("Edit demo/retry.js?");
  screen.press("left", "enter");
  await screen.settle();
  assert.match(screen.scrollback(), /Rejected\n\n● I left the file as it was\.\n\n❯ yes and/);
});

test("Always is saved, and Escape in the dialog changes nothing", async () => {
  const machine = standIns();
  const screen = send(await open({}, machine), "fix it");
  await screen.waitFor(DIALOG);
  send(screen.press("escape"), "fix it now");
  await screen.waitFor(DIALOG);
  await screen.click({ name: "Always" }).settle();
  assert.match(screen.scrollback(), /Stopped\n\n○ Interrupted.*failed.*Applied.*passed/s);
  assert.is(JSON.parse(machine.saved).askFirst, false);
});

test("in a small window the patch scrolls, and the buttons and the prompt stay in view", async () => {
  const screen = send((await open()).resize(40, 14), "fix it");
  await screen.waitFor(DIALOG);
  screen.assertContains("[ Apply ]").assertContains("Ask anything").assertNotContains("(attempt - 1)");
  screen.press("end").assertContains("(attempt - 1)");
});

test("commands and files complete, and a mention stands out and is read", async () => {
  const screen = (await open()).type("/he").press("tab", "enter");
  assert.match(screen.scrollback(), /ctrl\+g +Write in/);
  screen.type("@smain").press("tab").type("@plan").press("enter").type("@nowhere");
  assert.is(draft(screen), '@src/main.ts @"my plan.txt" @nowhere');
  const { x, y } = screen.get(PROMPT).region;
  assert.equal([screen.buffer.cell(x, y).bold, screen.buffer.cell(x + 30, y).bold], [true, false]);
  await screen.press("enter").settle();
  assert.match(screen.scrollback(), "✓ Read src/main.ts · 1 line\n\n✓ Read my plan.txt · 0 lines\n\n●");
});

test("a long paste is one placeholder, which the model gets in full", async () => {
  const screen = (await open()).paste("a\nb\nc\nd\n").press("backspace");
  assert.is(draft(screen), "");
  assert.is(draft(screen.paste("a\r\nb\r\nc\r\nd\r\ne")), "[Pasted #2, 5 lines]");
  await screen.press("enter").waitFor("I got your 5 lines");
  await screen.paste("![a picture](a.png)\n\nOne\nTwo").press("enter").waitFor("I got your 4 lines");
});

test("Up recalls messages, Down returns to the draft, and Right takes a suggestion", async () => {
  const screen = send(send(await open(), "first one"), "second").type("fi");
  assert.equal(
    ["up", "up", "up", "down", "down", "right"].map((key) => draft(screen.press(key))),
    ["second", "first one", "first one", "second", "fi", "first one"],
  );
});

test("vim's normal mode moves, deletes, undoes and sends", async () => {
  const screen = (await open({ vim: true })).type("one two three").press("escape").assertContains("NORMAL");
  assert.is(draft(screen.type("0dw")), "two three");
  assert.is(draft(screen.type("u0wcw2").press("escape")), "one 2 three");
  assert.is(draft(screen.type("dd")), "");
  assert.is(draft(screen.type("p")), "one 2 three");
  assert.is(draft(screen.type("uuOzero").press("escape").type("jx")), "zero\none  three");
  assert.match(screen.press("enter").assertContains("INSERT").scrollback(), "❯ zero\n  one  three");
});

test("a command of the user's gets the keys, Escape too, and leaves its output", async () => {
  const screen = send(await open(), "!top");
  await screen.waitFor("running top");
  await screen.press("escape", "q").settle();
  assert.match(screen.scrollback(), '✓ Shell top · Done\n  │ running top\n  │ "\\u001b"');
  send(screen, "!vim").press("ctrl+]").assertContains("esc stop it").press("escape");
  assert.match(screen.scrollback(), "✗ Shell vim · Stopped");
});

test("the editor changes the draft, and an answer that comes meanwhile is kept", async () => {
  let close: (text: string) => void;
  const edit = () =>
    new Promise((resolve) => {
      close = resolve;
    });
  const screen = send(await open({}, standIns({ edit })), "hello").press("ctrl+g");
  await screen.waitFor("or to explain backoff.");
  close("From the editor\n");
  await screen.settle();
  assert.equal([draft(screen), times(screen, "I got your message")], ["From the editor", 1]);
});

test("an editor or a disk that fails is reported", async () => {
  const fail = () => Promise.reject(new Error("No space"));
  const screen = (await open({}, standIns({ edit: fail, saveSettings: fail }))).type("kept").press("ctrl+g");
  await screen.waitFor("The message is unchanged: No space");
  assert.is(draft(screen), "kept");
  await send(screen.press("ctrl+c"), "/vim").waitFor("The settings were not saved: No space");
});

test("the transcript is searched during a stream, and each turn is printed once", async () => {
  const screen = send(await open(), "explain backoff");
  await screen.waitFor("Not every failure");
  send(screen, "hello").type("draft").press("ctrl+o").type("RETRYING");
  assert.is(screen.app.mode, "fullscreen");
  await screen.assertContains("1 of 1").settle();
  screen.press("ctrl+u").type("backoff").press("enter").assertContains("2 of 4").press("ctrl+p", "ctrl+p");
  screen.assertContains("4 of 4").assertContains("I got your message").assertNotContains("Hello, Ada");
  screen
    .press(...Array(60).fill("up"))
    .assertContains("Hello, Ada")
    .press("escape");
  for (const text of ["Retrying a request", "Not every failure", "when it is sent", "❯ hello", "I got your"])
    assert.is(times(screen, text), 1, text);
  assert.equal([draft(screen.type("!")), screen.app.logs], ["draft!", []]);
});

test("with accessible output, each sentence is said once, and the dialog can be answered", async () => {
  const screen = new TestBackend(70, 24, { mode: "inline", accessible: true });
  await send(screen.render(createAgent(standIns(), { ...SETTINGS })), "fix it").waitFor(DIALOG);
  await screen.press("right", "enter").settle();
  for (const text of ["see what fails.", "Edit demo/retry.js? dialog", "Applied", "All three pass now."])
    assert.is(times(screen, text), 1, text);
  assert.not.match(screen.scrollback(), /[❯●○│]/);
});

test("used at random, it has no fault", async () => {
  for (const [seed, vim] of [
    [1, false],
    [2, true],
  ] as const) {
    const machine = standIns({ shell: (line) => ended(`${line}\n`, 0) });
    await explore(() => createAgent(machine, { ...SETTINGS, vim }), { seed, steps: 200, mode: "inline" });
  }
});

test.run();
