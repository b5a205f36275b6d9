/** Small programs for the tests that need a real process. The first argument names one, and the second its mode. */
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { run } from "cellwire";

const [name, mode = "fullscreen"] = process.argv.slice(2);

if (process.env.PLATFORM) Object.defineProperty(process, "platform", { value: process.env.PLATFORM });
if (process.env.NODE_VERSION) Object.defineProperty(process.versions, "node", { value: process.env.NODE_VERSION });

/** Tells the test something when the terminal cannot. */
const note = (line) => appendFileSync(process.env.NOTES, `${line}\n`);

/** An app that shows its size and last key, quits on q, and runs `actions` by key. */
function start(actions = {}, extra = () => {}) {
  let last = "none";
  return run(
    (ui) => {
      if (ui.key("q")) ui.quit();
      if (ui.key("k", "f5")) last = "k";
      for (const [key, action] of Object.entries(actions)) if (ui.key(key)) action(ui);
      ui.box()
        .border("single")
        .col(() => {
          ui.text(`ready ${ui.width}x${ui.height} key ${last}`);
          extra(ui);
        });
    },
    { mode },
  );
}

function spinner(ui) {
  ui.text(`spin ${Math.floor(ui.now)}`);
  ui.requestFrame();
}

function fail() {
  throw new Error("the view failed");
}

function execute(command, ...args) {
  return new Promise((resolve, reject) => {
    spawn(command, args, { stdio: "inherit" }).on("error", reject).on("exit", resolve);
  });
}

/** All that an app could leave behind in its process. */
function traces() {
  const emitters = [process, process.stdin, process.stdout, process.stderr];
  // An event with a symbol for its name is the runtime's own.
  const eventsOf = (emitter) => emitter.eventNames().filter((event) => typeof event === "string");
  const listeners = emitters.map((emitter) => eventsOf(emitter).map((event) => emitter.listenerCount(event)));
  const timers = process.getActiveResourcesInfo().filter((resource) => resource === "Timeout");
  return [String([listeners, timers, process.stdin.isRaw]), process.stdout.write, process.stderr.write, process.emit];
}

const programs = {
  async basic() {
    await start({
      t: fail,
      r: () => void Promise.reject(new Error("nobody caught this")),
      x: () => process.exit(3),
      p: (ui) => ui.app.print("printed"),
      w() {
        console.log("A");
        process.stdout.write("B");
        process.emitWarning("C");
      },
    }).done;
  },

  /** Never looks at `done`. */
  careless: () => void start({ t: fail }),

  /** Windows raises this event for Ctrl+Break. With `LISTENS`, the program has its own use for it. */
  async breakable() {
    if (process.env.LISTENS) process.once("SIGBREAK", () => console.log("heard"));
    await start({ b: () => setImmediate(() => process.emit("SIGBREAK")) }).done;
  },

  async form() {
    let text = "";
    let submits = 0;
    const view = (ui) => {
      const field = ui.textInput("Text", text);
      text = field.value;
      if (field.submitted) submits++;
      ui.text(`submits ${submits}`);
    };
    await run(view, { mode, mouse: true }).done;
  },

  instant: () => start().stop(),

  /** Is too busy to read for longer than a bare ESC waits. */
  blocked() {
    let seen = "";
    run((ui) => {
      if (ui.event?.type === "key") seen += `${ui.event.key} `;
      ui.text(`seen ${seen}.`);
    });
    // This runs straight after the app's own listener, and so before any of the app's timers can.
    process.stdin.on("data", (keys) => {
      if (!keys.includes("b")) return;
      note("blocked");
      while (!readFileSync(process.env.NOTES, "utf8").includes("sent"));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
    });
  },

  partial() {
    process.stdout.write("no line end");
    start();
  },

  suspend() {
    let result = "";
    const lend = (ui, ...command) =>
      ui.app
        .suspend(() => execute(...command))
        .catch((error) => error.code)
        .then((value) => {
          result = `result ${value}`;
          ui.requestFrame();
        });
    const actions = {
      e: (ui) => lend(ui, "sh", "-c", 'echo "child asks"; read line </dev/tty; echo "child got $line"'),
      m: (ui) => lend(ui, "no-such-editor"),
    };
    start(actions, (ui) => ui.text(result));
  },

  async spinner() {
    if (process.env.CATCH_HANGUP) process.on("SIGHUP", () => {});
    await start({}, spinner).done;
    note("done");
  },

  /** Goes on working in the background. */
  worker() {
    process.on("SIGUSR2", () => note("working"));
    note(process.pid);
    start({}, spinner);
  },

  endless() {
    const app = start();
    let count = 0;
    setInterval(() => app.print(`line ${count++}`), 10);
  },

  async piped() {
    let data = "";
    const app = start({}, (ui) => ui.text(`data ${JSON.stringify(data)}`));
    data = await text(process.stdin);
    app.requestFrame();
    await app.done;
    console.log("ended");
  },

  async report() {
    let frames = 0;
    const app = run(
      (ui) => {
        ui.text(`frame ${frames}`).fg("red").bold();
        ui.requestFrame(5);
      },
      { mode },
    );
    for (const line of ["one", "two", "three"]) app.print(`\x1b[32m${line}\x1b[39m`);
    while (frames < 50) {
      await new Promise((resolve) => setTimeout(resolve, 1));
      frames++;
    }
    await app.done;
  },

  /** Each task starts in the frame after the one before it has settled. */
  chain() {
    const later = (value) => () => new Promise((resolve) => setTimeout(resolve, 1, value));
    run((ui) => {
      const first = ui.task("first", later("one")).value;
      const second = first && ui.task("second", later("two")).value;
      ui.text(`${first} ${second}`);
    });
  },

  /** Changes a screen of colours 120 times, and prints each time. */
  busy() {
    let step = 0;
    const paint = (canvas) => {
      for (let y = 0; y < canvas.height; y++) {
        for (let x = 0; x < canvas.width; x++) canvas.set(x, y, "#", `#${100_000 + step * 997 + x + y}`);
      }
    };
    function change() {
      app.print(`line ${++step}`);
      app.requestFrame();
      if (step < 120) setTimeout(change, 4);
      else note("changed");
    }
    process.on("SIGUSR2", change);
    const app = start({}, (ui) => {
      ui.text(`step ${step}.`);
      ui.box().h(18).draw(paint);
    });
  },

  async twice() {
    const before = traces();
    await start().done;
    console.log(`clean ${traces().every((trace, index) => trace === before[index])}`);
    await start({}, (ui) => ui.text("second")).done;
    process.stdin.once("data", (line) => {
      console.log(`line ${line}`);
      process.stdin.pause();
    });
    console.log("type");
  },

  together() {
    const first = start();
    try {
      start();
    } catch (error) {
      first.stop();
      console.log(error.message);
    }
  },

  colors() {
    start({}, (ui) => {
      ui.text("rgb").fg("#ff0000");
      ui.ansi("\x1b[38;5;196mpalette");
      ui.text("selected").inverse();
    });
  },

  tall() {
    let version = 0;
    start({ n: () => version++, p: (ui) => ui.app.print("printed") }, (ui) => {
      for (let row = 0; row < 27; row++) ui.text(`row ${row} version ${version}.`);
    });
  },

  ticker() {
    let tick = 0;
    start({ n: () => tick++ }, (ui) => {
      for (let row = 0; row < 20; row++) ui.text(row === 9 ? `${"|/-\\"[tick % 4]} tick ${tick}.` : `fixed ${row}`);
    });
  },

  field: () => void start({}, (ui) => ui.textInput("Name", "Ada")),

  mouse() {
    let clicks = 0;
    const app = run(
      (ui) => {
        ui.text(`clicks ${clicks}`);
        if (ui.button("Press").clicked) app.print(`click ${++clicks}`);
      },
      { mode, mouse: true },
    );
  },
};

await programs[name]();
