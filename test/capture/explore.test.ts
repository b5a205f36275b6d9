import { setImmediate as nextTurn } from "node:timers/promises";
import { ExploreError, explore } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const failureOf = (promise) =>
  promise.then(
    () => assert.unreachable("it passed"),
    (error) => error,
  );

/** Small apps with a bug each: how to make the view, what the message says, and any check. */
const PLANTED = {
  "an index past the end of a list that has shrunk": () => {
    const make = () => {
      const items = ["a", "b", "c"];
      let chosen = 0;
      return (ui) => {
        chosen = ui.list("Items", items, chosen).value;
        if (ui.key("d d") && items.length > 1) items.pop();
        ui.text(items[chosen].toUpperCase());
      };
    };
    return [make, /threw TypeError/];
  },
  "a negative width in a narrow window, behind a command": () => {
    const make = () => (ui) => {
      const open = ui.state("open", false);
      if (ui.command("Details")) open.value = !open.value;
      if (open.value) ui.text("─".repeat(ui.width - 10));
    };
    return [make, /threw RangeError/];
  },
  "a focus that never comes to rest": () => {
    const make = () => (ui) => {
      const strict = ui.state("strict", false);
      strict.value = ui.checkbox("Strict", strict.value).value;
      const [one, two] = [ui.textInput("One", ""), ui.textInput("Two", "")];
      if (strict.value && one.focused) ui.focus("Two");
      if (strict.value && two.focused) ui.focus("One");
    };
    return [make, /does not settle.*focus moves/];
  },
  "a screen that is left behind by a task that asks for no frame": () => {
    const make = () => {
      let status = "Unsaved";
      return (ui) => {
        if (ui.button("Save").clicked) void ui.sleep(300).then(() => (status = "Saved"));
        ui.text(status);
      };
    };
    return [make, /differs from a first paint.*row 1.*shown "Uns.*repainted "Sav/s];
  },
  "a total that goes below zero, in a dialog": () => {
    const make = () => {
      let [stock, asking] = [2, false];
      return (ui) => {
        ui.text(`Stock: ${stock}`);
        if (ui.key("q")) ui.quit();
        if (ui.button("Restock").clicked) stock = 2;
        if (ui.button("Sell").clicked) asking = true;
        const answer = asking ? ui.confirm("Sell", "Sell one?").value : false;
        if (answer) stock--;
        asking = answer === undefined;
      };
    };
    return [make, /check threw.*not contain "Stock: -"/, (screen) => screen.assertNotContains("Stock: -")];
  },
  "spawned work that rejects on pasted text": () => {
    const make = () => (ui) => {
      const text = ui.state("text", "");
      const field = ui.textArea("Query", text.value);
      text.value = field.value;
      if (ui.key("ctrl+r")) ui.spawn(() => nextTurn().then(() => assert.not.match(field.value, "\n", "one line")));
    };
    return [make, /threw.*one line/];
  },
};

for (const [name, plant] of Object.entries(PLANTED)) {
  test(`it finds ${name}, in 10 steps or fewer, and the message's test fails alike`, async () => {
    const [make, expected, check] = plant();
    for (const seed of [1, 2, 3]) {
      const error = await failureOf(explore(make, { seed, steps: 3000, check, width: 40, height: 12 }));
      assert.instance(error, ExploreError);
      assert.match(error.message, expected);
      assert.ok(error.steps.length >= 1 && error.steps.length <= 10, error.message);
      const pasted = new Function("explore", "make", "check", `return ${error.message.split("await ")[1]}`);
      const again = await failureOf(pasted(explore, make, check));
      assert.equal([again.steps, again.message.split("\n")[0]], [error.steps, error.message.split("\n")[0]]);
    }
  });
}

test("a seed always gives the same steps, of every kind, through an app that quits", async () => {
  async function eventsFor(seed) {
    const seen = [];
    const view = (ui) => {
      if (ui.key("q")) ui.quit();
      if (ui.key("g g")) seen.push("sequence");
      if (ui.command("Save")) seen.push("command");
      if (ui.every(1000)) seen.push("time");
      if (ui.event) seen.push(ui.event.action ?? ui.event.type, JSON.stringify(ui.event));
      ui.text("Anything");
    };
    const { steps, runs } = await explore(() => view, { seed, steps: 300, width: 20, height: 4 });
    assert.ok(steps === 300 && runs > 1 && runs < 15, `${runs} runs`);
    return seen;
  }
  const seen = await eventsFor(7);
  assert.equal(await eventsFor(7), seen);
  assert.not.equal(await eventsFor(8), seen);
  for (const kind of ["sequence", "command", "time", "key", "paste", "resize", "press"])
    assert.ok(seen.includes(kind), kind);
});

test("a task that waits for the user is no fault, but one that starts in every frame is", async () => {
  const asking = () => (ui) => ui.text(ui.task("answer", () => new Promise(() => {})).pending ? "Allow?" : "");
  assert.is((await explore(asking, { steps: 50, timeout: 100 })).steps, 50);
  const restless = () => (ui) => ui.task("load", async () => 1, { deps: [{}] });
  assert.match((await failureOf(explore(restless, { steps: [] }))).message, /tasks keep starting \("load"\)/);
});

test("an animation that is between two frames is no fault", async () => {
  const view = (ui) => {
    ui.text(ui.now);
    ui.requestFrame(100);
  };
  assert.is((await explore(() => view, { steps: [["advance", 150]] })).steps, 1);
});

test("a fault that does not come again is reported with all its steps, and the likely cause", async () => {
  let presses = 0;
  const view = (ui) => assert.ok(!ui.key("x") || ++presses !== 3, "third");
  assert.match((await failureOf(explore(() => view))).message, /third.*did not fail again.*fresh data/s);
});

test("mistakes in the call say what to write", async () => {
  const view = (ui) => ui.text("a");
  const cases = [
    [explore(view), /makes a view/],
    [explore(() => view, { steps: -1 }), /whole number/],
    [explore(() => view, { steps: [["tap"]] }), /a list such as/],
    [explore(() => view, { steps: [["click", { name: "Save" }]] }), /Step 1.*Nothing matches/],
    [explore(() => (ui) => ui.quit()), /nothing to explore/],
  ].map(([promise, message]) => failureOf(promise).then((error) => assert.match(error.message, message)));
  await Promise.all(cases);
});

test.run();
