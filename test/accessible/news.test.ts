/** What is said of things that change by themselves: streams, floods and printed lines. */
import { MarkdownStream, markdown } from "cellwire/markdown";
import { TerminalSession, terminal } from "cellwire/terminal";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { listen } from "./listener.ts";

const LONG = Array.from({ length: 30 }, (_, at) => `This is sentence ${at} of a long paragraph.`);
const ANSWER = `# Plan\n\nI read **main.ts**, e.g. its top. It has version 3.14 of a library with a long name.\n\n- one\n- two\n\n\`\`\`ts\nif (a)\n  b();\n\`\`\`\n\n${LONG.join(" ")}\n\nThe end`;
const WORDS = `Plan I read main.ts, e.g. its top. It has version 3.14 of a library with a long name. * one * two if (a) b(); ${LONG.join(" ")} The end`;
const words = (lines) => lines.join(" ").replace(/\s+/g, " ");

function streamed(options, size, commit) {
  const stream = new MarkdownStream();
  const view = (ui) =>
    ui
      .box()
      .scroll({ follow: true })
      .grow()
      .col(() => markdown(ui, stream, { commit }));
  const user = listen(view, options);
  const lines = [];
  for (let at = 0; at < ANSWER.length; at += size)
    lines.push(...user.change(() => stream.append(ANSWER.slice(at, at + size)), 30));
  return [...lines, ...user.change(() => stream.end(), 3000)];
}

test("a stream is said in whole sentences and lines", () => {
  const lines = streamed({}, 4, true);
  assert.equal(lines.slice(0, 3), [
    "Plan",
    "I read main.ts, e.g. its top.",
    "It has version 3.14 of a library with a long name.",
  ]);
  assert.equal(lines.slice(5, -1), ["if (a)", "  b();", ...LONG]);
});

test("each word of a stream is said once, however it is cut, committed or not", () => {
  const property = fc.property(fc.integer({ min: 5, max: 1500 }), fc.boolean(), (size, commit) => {
    assert.is(words(streamed({ mode: commit ? "inline" : "fullscreen" }, size, commit)), WORDS);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("plain text that streams is said by the sentence, and what a pause cut off is not repeated", () => {
  let text = "";
  const user = listen((ui) => ui.text(text));
  const add = (more, ms = 50) => user.change(() => (text += more), ms);
  assert.equal(
    [add("It w"), add("orks. And"), add(" then", 2500), add(" more.", 400)],
    [[], ["It works."], ["And then"], ["more."]],
  );
});

test("a clock, a bar and a log that race for a minute take a few lines, and each ends on its last value", () => {
  const log = [];
  const user = listen((ui) => {
    if (log.length < 600 && ui.every(100)) log.push(`${["get", "put"][log.length % 2]} /${log.length.toString(36)}`);
    ui.text(`Elapsed ${Math.floor(log.length / 10)} s`);
    ui.progressBar("Copy", log.length / 600);
    for (const line of log.slice(-8)) ui.text(line);
  });
  const lines = user.wait(65_000);
  assert.ok(lines.length < 30, lines.join("\n"));
  assert.ok(lines.includes("Many changes. The latest:"));
  for (const last of ["Elapsed 60 s", "Copy, progress, 100%", "put /gn"]) assert.ok(lines.includes(last), last);
});

test("a running clock holds back neither an alert nor other news", () => {
  let status = "Connecting";
  let failed = false;
  const user = listen((ui) => {
    ui.every(1000);
    ui.text(`Up ${Math.floor(ui.now / 1000)}`);
    ui.text(status);
    if (failed) ui.text("Disk full").role("alert");
  });
  user.wait(30_500);
  assert.equal(
    user.change(() => (status = "Connected"), 400),
    ["Connected"],
  );
  assert.equal(
    user.change(() => (failed = true)),
    ["Alert: Disk full"],
  );
});

test("printed lines are never dropped, and a printed body is put in words", () => {
  const user = listen((ui) => ui.text("Working"));
  const { app } = user.screen;
  const printed = Array.from({ length: 5000 }, () => "same line");
  assert.equal(
    user.change(() => printed.map((line) => app.print(line))),
    printed,
  );
  const card = (ui) =>
    ui
      .box()
      .border()
      .col(() => [ui.text("Working"), ui.checkbox("Done", true)]);
  assert.equal(
    user.change(() => app.print(card)),
    ["Working", "Done, checkbox, checked"],
  );
  const drawing = (ui) =>
    ui
      .box()
      .h(1)
      .draw((canvas) => canvas.text(0, 0, "drawn"));
  assert.equal(
    user.change(() => app.print(drawing)),
    ["drawn"],
  );
});

test("announce adds a safe line to accessible output, and nothing to any other", () => {
  const user = listen((ui) => ui.text("Hi"), { mode: "fullscreen" });
  assert.equal(
    user.change(() => user.screen.app.announce("Saved\x1b[2J")),
    ["Saved"],
  );
  const sighted = listen((ui) => ui.text("Hi"), { accessible: false });
  assert.equal(
    sighted.change(() => sighted.screen.app.announce("Saved")),
    [],
  );
});

test("what is still held back when the app ends is said", () => {
  let status = "Working";
  const user = listen((ui) => ui.text(status));
  assert.equal(
    user.change(() => (status = "Finished")),
    [],
  );
  user.screen.app.stop();
  assert.equal(user.heard(), ["Finished"]);
});

test("a pane's new lines are said, also where they repeat those that scroll away", async () => {
  const session = new TerminalSession({});
  const user = listen((ui) => terminal(ui, "Shell", session), { mode: "fullscreen" }, [30, 4]);
  const write = async (text, last) => {
    session.write(text);
    await user.screen.waitFor(() => user.screen.text().trimEnd().endsWith(last));
    return user.wait(3000);
  };
  assert.equal(await write("a.txt\r\nb.txt\r\n$ ls", "$ ls"), ["a.txt", "b.txt", "$ ls"]);
  assert.equal(await write("\r\na.txt\r\nb.txt\r\n$", "$"), ["a.txt", "b.txt", "$"]);
});

test("a document that is rewritten without end is summed up too", () => {
  const user = listen((ui) => [ui.every(100), markdown(ui, `Step **${ui.now.toString(36)}** of the work`)]);
  const lines = user.wait(60_000);
  assert.ok(lines.length > 0 && lines.length < 10, lines.join("\n"));
});

test.run();
