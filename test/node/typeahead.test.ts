import { test } from "uvu";
import { cleanUp, ended, programsOf, session } from "./session.ts";

test.after.each(cleanUp);

const program = programsOf("io-programs.ts");

for (const [how, command] of [
  ["inline", program("questions")],
  ["fullscreen", program("questions", "fullscreen")],
  ["with standard input piped", `true | ${program("questions")}`],
]) {
  test(`${how}: one read answers three apps in turn`, async () => {
    const pty = await session(command);
    await pty.waitFor("First");
    pty.write("one\rtwo\x1b[Dé\r\x1b[200~three\x1b[201~\r");
    await pty.waitFor(`answers ["one","twéo","three"]\n${ended(0)}`);
  });
}

test("keys typed while an app is leaving reach the next", async () => {
  const pty = await session(program("questions"), { replies: false });
  const early = [];
  pty.screen.onReply((reply) => pty.write(early.splice(0).join("") + reply));
  await pty.waitFor("First");
  pty.write("one");
  await pty.waitFor("one");
  // This comes just ahead of the answer to the question that the app asks on leaving.
  early.push("s");
  pty.write("\r");
  await pty.waitFor("Second");
  pty.write("ecret\r\r");
  await pty.waitFor('answers ["one","secret",""]');
});

test.run();
