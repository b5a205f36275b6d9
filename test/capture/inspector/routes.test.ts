import { PassThrough } from "node:stream";
import { run } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { startInspector } from "cellwire/inspector";
import { PNG } from "pngjs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { signUp } from "../form.ts";
import { call, inspecting } from "./serve.ts";

const key = (name) => ({ type: "key", key: name });
const text = (typed) => ({ type: "text", text: typed });

test(
  "a form is filled in and submitted with /tree and /input alone",
  inspecting(async ({ get, post }) => {
    const headers = { "Content-Type": "application/x-www-form-urlencoded" };
    assert.match((await get("/tree")).text, /textbox "Name".* focused/);
    await post([text("Ada 漢"), { type: "click", role: "textbox", name: "Password" }, text("x")], { headers });
    const [, x, y] = /button "Submit".*@(\d+),(\d+)/.exec((await get("/tree")).text);
    const answer = await post(`{"type":"mouse","x":${x},"y":${y},"action":"press"}`, { headers });
    assert.match(answer.text, "Welcome, Ada 漢");
    assert.is((await get("/screenshot")).text, answer.text);
  }),
);

test(
  "the first frame is known though it was written before the inspector started",
  inspecting(async ({ get, screen }) => {
    const state = JSON.parse((await get("/state")).text);
    assert.equal(state.frame, { number: 1, time: 0, duration: 0, bytes: screen.app.lastFrame.bytes.length });
    assert.ok(state.frame.bytes > 20);
    assert.equal([state.focus.name, state.size, state.capabilities.colorDepth], ["Name", { width: 40, height: 6 }, 3]);
    assert.match((await get("/bytes")).text, /Submit/);
  }),
);

test(
  "/bytes keeps the last change through frames that write nothing",
  inspecting(async ({ get, post }) => {
    await post([text("Q"), key("f2")]);
    assert.match((await get("/bytes")).text, '"Q"');
    assert.is(JSON.parse((await get("/state")).text).frame.bytes, 0);
  }),
);

test(
  "each form of the screen has its media type",
  inspecting(async ({ get, post, screen }) => {
    const html = await get("/render");
    assert.equal([html.headers["content-type"], html.text.includes(screen.html())], ["text/html; charset=utf-8", true]);
    assert.is((await get("/screenshot?format=svg&ground=light")).text, `${screen.svg({ ground: "light" })}\n`);
    assert.is(JSON.parse((await get("/dom")).text).children[2].id, "submit");
    assert.match((await get("/input?format=tree", { body: key("tab") })).text, /"Password" focused/);
    assert.match((await post({ type: "resize", width: 30, height: 7 })).text, "30x7");
  }),
);

test(
  "/log gives the last lines",
  inspecting(async ({ get, screen }) => {
    for (const line of ["one", "two", "three"]) screen.app.log(line);
    const logs = await Promise.all(["", "?lines=2", "?lines=0"].map(async (query) => (await get(`/log${query}`)).text));
    assert.equal(logs, ["one\ntwo\nthree\n", "two\nthree\n", ""]);
  }),
);

test(
  "/wait answers once the text shows, or with 408 and the screen",
  inspecting(async ({ get, post }) => {
    const waiting = get("/wait?text=Welcome,%20Ada&timeout=60000");
    const late = await get("/wait?text=Welcome&timeout=1");
    assert.equal([late.status, late.text.includes("Submit")], [408, true]);
    await post([text("Ada"), { type: "click", name: "Submit" }]);
    assert.match((await waiting).text, "Welcome, Ada");
  }),
);

test(
  "/input takes events with further fields, sequences, gestures and commands; /wait and /scrollback see the result",
  inspecting(async ({ get, post, screen }) => {
    screen.render((ui) => {
      const { pointer } = ui.widget("slider", "Pad", { wheel: true }).w(9).h(1);
      if (pointer && pointer.action !== "release") ui.app.print(`${pointer.button} ${pointer.action} ${pointer.count}`);
      if (ui.command("Top", "g g", "ctrl+t")) ui.app.print("top");
    });
    const on = (type, rest = {}) => ({ type, name: "Pad", ...rest });
    const fromReadline = {
      ...key("t"),
      name: "t",
      sequence: "\x14",
      ctrl: true,
      meta: false,
      alt: false,
      code: undefined,
    };
    await post([fromReadline, key("g g"), { type: "command", name: "Top" }]);
    await post([
      on("click"),
      on("doubleClick"),
      on("rightClick"),
      on("wheel", { ticks: 2 }),
      on("drag", { to: { x: 6, y: 0 } }),
    ]);
    const presses = "left press 1\nleft press 1\nleft press 2\nright press 1";
    const expected = `top\ntop\ntop\n${presses}\nleft scroll_down 2\nleft press 1\nleft drag 0\nleft drag 0\n`;
    assert.is((await get("/scrollback")).text, expected);
    const waits = ["text=right", "role=slider&name=Pad", "name=Submit&gone", "name=Pad&gone=1"];
    const answers = await Promise.all(waits.map((query) => get(`/wait?${query}&timeout=1`)));
    assert.equal(
      answers.map(({ status }) => status),
      [200, 200, 200, 408],
    );
  }),
);

test(
  "a command that is run by a request does not reach the system's clipboard, as its key does",
  inspecting(async ({ post, screen }) => {
    const copied = [];
    Object.assign(screen.driver, { copy: (text) => copied.push(text) });
    screen.render((ui) => ui.command("Copy", "c") && ui.app.copy("text")).press("c");
    assert.is((await post({ type: "command", name: "Copy" })).status, 200);
    assert.equal(copied, ["text"]);
  }),
);

test(
  "no endpoint shows a password",
  inspecting(async ({ get, post, data }) => {
    const answers = [await post([key("tab"), text("hunter"), { type: "paste", text: "ЖЖЖ" }])];
    const formats = ["svg", "json", "ansi"].map((format) => `screenshot?format=${format}`);
    for (const path of ["", "screenshot", "render", "dom", "tree", "state", "log", "bytes", "watch", ...formats]) {
      answers.push(await get(`/${path}`));
    }
    assert.is(data.password, "hunterЖЖЖ");
    for (const answer of answers) assert.equal([answer.status, /hunter|Ж/.test(answer.text)], [200, false]);
  }),
);

test(
  "a malformed request is a 400 that names the cause, and none of it is applied",
  inspecting(async ({ post, data }) => {
    const causes = [
      [key("entr"), /Item 2: Unknown key "entr"/],
      [{ type: "tap" }, /Unknown type "tap"/],
      [null, /Unknown type null/],
      [{ ...key("s"), control: true }, /Unknown field "control"/],
      [{ ...key("s"), crtl: true }, /Unknown field "crtl"/],
      [{ ...key("s"), modifiers: ["ctrl"] }, /Unknown field "modifiers"/],
      [{ type: "drag", name: "Name" }, /needs "to"/],
      [{ type: "click", name: "Name", x: 1, y: 1 }, /not both/],
      [{ ...key("s"), ctrl: "false" }, /true or false/],
      [{ type: "mouse", x: "4", y: 2, action: "press" }, /x must be a whole number/],
      [{ type: "text" }, /must be a string/],
      [text("\x1b[2J"), /No key types/],
      [{ type: "click" }, /role, name, id and text/],
      [{ type: "resize", width: 9000, height: 1 }, /2,000/],
    ];
    for (const [bad, cause] of causes) {
      const { status, text: message } = await post([text("a"), bad]);
      assert.is(status, 400);
      assert.match(message, cause);
    }
    for (const body of ["", "{type:key}", "\x1b[2J"]) assert.match((await post(body)).text, /^The input is not JSON/);
    assert.is(data.name, "");
    assert.is((await post(`\ufeff${JSON.stringify(text("b"))}\r\n`)).status, 200);
    assert.is(data.name, "b");
  }),
);

test(
  "a query with no match lists what there is, and says how far the request got",
  inspecting(async ({ post, data }) => {
    const answer = await post([text("a"), { type: "click", role: "button", name: "Send" }, text("b")]);
    assert.equal([answer.status, data.name], [400, "a"]);
    assert.match(answer.text, /Item 2, with those before it applied: Nothing matches.*\n.*button "Submit"/);
  }),
);

test(
  "wrong paths, methods, parameters and sizes are refused, and the app runs on",
  inspecting(async ({ get, post }) => {
    const answers = [
      await get("/nothing"),
      await get("//["),
      await get("/input"),
      await get("/tree", { method: "DELETE" }),
      await post(text("a".repeat(3 * 2 ** 20))),
      ...(await Promise.all(
        ["/log?lines=-1", "/wait", "/wait?text=a&timeout=1e9", "/tree?format=gif"].map((path) => get(path)),
      )),
      await post(text("a")),
    ];
    assert.equal(
      answers.map(({ status }) => status),
      [404, 404, 405, 405, 413, 400, 400, 400, 400, 200],
    );
    assert.is(answers[2].headers.allow, "POST");
  }),
);

test(
  "injected input leaves a half-read sequence from the terminal whole",
  inspecting(async ({ post, screen, data }) => {
    screen.driver.simulateInput("\x1b[200~pas");
    await post(text("typed "));
    screen.driver.simulateInput("ted\x1b[201~\x1b[");
    await post(text("!"));
    screen.driver.simulateInput("D?");
    assert.is(data.name, "typed pasted?!");
  }),
);

test(
  "the input that ends the app is answered, waits end, and the port is freed",
  inspecting(async ({ get, post, inspector }) => {
    const waiting = get("/wait?text=never&timeout=60000");
    await get("/state");
    const answer = await post([text("Bye"), key("ctrl+q"), text("more")]);
    assert.equal([answer.status, /Bye\s/.test(answer.text), (await waiting).status], [200, true, 410]);
    assert.is(await call(inspector.port, "/").catch(({ code }) => code), "ECONNREFUSED");
  }),
);

test(
  "the input that crashes the view is answered with the error",
  inspecting(async ({ post, screen }) => {
    const done = screen.app.done.catch(({ message }) => message);
    const answer = await post(key("f9"));
    assert.equal([answer.status, answer.text.includes("The view broke"), await done], [500, true, "The view broke"]);
  }),
);

test(
  "a port in use is a clear error, and the app runs on",
  inspecting(async ({ inspector }) => {
    const other = new TestBackend(40, 6).render(signUp().view);
    const error = await startInspector(other.app, inspector.port).ready.catch((reason) => reason);
    assert.match(error.message, `port ${inspector.port} is already in use`);
    assert.equal(other.app.logs, [error.message]);
    other.type("alive").assertContains("alive");
    assert.throws(() => startInspector(other.app, { port: 1 }), /Write startInspector/);
  }),
);

test("on real streams and a real clock, the answer shows all of a long input, and a resize is refused", async () => {
  let count = 0;
  const output = Object.assign(new PassThrough().resume(), { columns: 30, rows: 3 });
  const view = (ui) => ui.text(`count ${ui.key("k") ? ++count : count}`);
  const app = run(view, { input: new PassThrough(), output, maxFps: 1 });
  const inspector = startInspector(app, 0);
  await inspector.ready;
  const post = (body) => call(inspector.port, "/input", { body });
  try {
    assert.match((await post(text("k".repeat(30_000)))).text, "count 30000\n");
    assert.match((await post(key("k"))).text, "count 30001\n");
    const refused = await post([key("k"), { type: "resize", width: 9, height: 9 }]);
    assert.equal([refused.status, count], [400, 30_001]);
    assert.is(await app.suspend(async () => (await post(key("k"))).status), 409);
  } finally {
    app.stop();
    await inspector.close();
  }
});

test(
  "the screen is given as a PNG, on the ground that is asked for",
  inspecting(async ({ get }) => {
    const response = await get("/screenshot?format=png&ground=light");
    const { width, height, data } = PNG.sync.read(response.bytes);
    assert.equal([response.headers["content-type"], width, height], ["image/png", 768, 264]);
    assert.ok(data[4 * (width * (height - 4) + width / 2)] > 200);
  }),
);

test.run();
