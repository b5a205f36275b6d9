/** Programs that ask questions, for a real terminal. The first argument names one. */
import { setTimeout as sleep } from "node:timers/promises";
import { ask, confirm, password, select, tasks, text } from "cellwire/prompts";

const report = (answers) => console.log(`answers ${JSON.stringify(answers)}`);

async function three({ validate = undefined, between = () => {} }) {
  const name = await text("Name?", { validate });
  await between();
  report([name, await select("City?", ["Oslo", "Paris", "Rome"]), await confirm("Sure?")]);
}

const programs = {
  three: () => three({}),
  slow: () => three({ validate: () => sleep(100), between: () => sleep(200) }),
  steps: () => three({ between: () => tasks([{ title: "Look up", run: () => sleep(100) }]) }),
  login: async () => report([await text("User?"), (await password("Key?")).length]),
  one: async () => console.log(await text("Name?")),
  unawaited() {
    programs.one();
    setInterval(() => {}, 1000);
  },
  caught: () => text("Name?").catch((error) => console.log(error.name)),
  modal: () => ask((ui) => ui.modal("Name?", () => ui.button("OK")), { mode: "fullscreen" }).catch(() => {}),
  async crashesLater() {
    await programs.caught();
    throw new Error("A real fault");
  },
  tasks: () =>
    tasks([
      { title: "Fetch", run: () => sleep(10) },
      { title: "Build", run: () => console.log("compiling") },
    ]),
  hangs: () => tasks([{ title: "Name?", run: () => sleep(60_000) }]),
};

await programs[process.argv[2]]();
