import { run } from "cellwire";
import { MockDriver, TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

function fail() {
  throw new Error("the observer failed");
}

for (const mode of ["fullscreen", "inline"]) {
  for (const [what, observer] of Object.entries({
    "output throws": { output: fail },
    "stop throws": { stop: fail },
    "stop rejects": { stop: async () => fail() },
  })) {
    test(`${mode}: when an observer's ${what}, done rejects and all else ends as usual`, async () => {
      const driver = new MockDriver(10, 2);
      const app = run((ui) => ui.text("hello"), { driver, mode });
      let stopped = false;
      app.observe(observer);
      app.observe({ stop: () => (stopped = true) });
      app.stop();
      assert.match(await app.done.catch(String), "the observer failed");
      assert.match(driver.writtenData, "\x1b[?25h");
      assert.ok(stopped);
    });
  }
}

test("an observer that throws as the app suspends ends it", async () => {
  const app = run(() => {}, { driver: new MockDriver() });
  app.observe({ output: fail });
  const error = app.done.catch(String);
  assert.is(await app.suspend(() => "worked"), "worked");
  assert.match(await error, "the observer failed");
});

test("only a Ctrl+C that the view leaves alone makes an app interrupted", async () => {
  const view = (ui) => ui.key("ctrl+c") && ui.quit("taken");
  const [taken, left] = [view, () => {}].map((one) => new TestBackend().render(one).press("ctrl+c").app);
  assert.equal([await taken.done, taken.interrupted], ["taken", false]);
  assert.equal([await left.done, left.interrupted], [undefined, true]);
});

test("keys after quit go to the next app on the driver, and clicks do not", async () => {
  const driver = new MockDriver();
  run((ui) => ui.key("enter") && ui.quit(), { driver });
  driver.simulateInput("\ra\x1b[<0;1;1Mb");
  driver.simulateKey("c");
  const seen = [];
  run((ui) => ui.event && seen.push(ui.event.key), { driver });
  driver.flush();
  assert.equal(seen, ["a", "b", "c"]);
});

test("Ctrl+C discards the keys that were waiting", () => {
  const driver = new MockDriver();
  run(() => {}, { driver });
  driver.simulateInput("\x03abc");
  assert.equal(driver.typeahead, []);
});

test("a TestBackend's next app starts with no keys from the last", () => {
  const screen = new TestBackend(10, 1).render((ui) => ui.key("q") && ui.quit()).type("qab");
  assert.is(
    screen.render((ui) => ui.textInput("Name", "", { id: "name" }).changed && fail()).get({ id: "name" }).value,
    "",
  );
});

test.run();
