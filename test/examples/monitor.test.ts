import * as os from "node:os";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createMonitor } from "../../examples/monitor/view.ts";

/** A monitor of a machine whose cores have each been busy for a percentage of every tick. */
function watch(percentages, width = 80, height = 24) {
  const state = { percentages, ticks: 0 };
  const machine = {
    cpus() {
      const ticks = ++state.ticks;
      return state.percentages.map((busy) => ({
        model: "Test CPU",
        times: { user: busy * ticks, idle: (100 - busy) * ticks, nice: 0, sys: 0, irq: 0 },
      }));
    },
    totalmem: () => 8 * 2 ** 30,
    freemem: () => 6 * 2 ** 30,
    loadavg: () => [0, 0, 0],
    uptime: () => 93_784,
    hostname: () => "box",
  };
  return { state, screen: new TestBackend(width, height).render(createMonitor(machine)) };
}
const meter = (screen, name) => screen.get({ role: "meter", name }).value;
const history = (screen) => screen.get({ name: "CPU history" }).value[0];

test("use is the change between two samples, in total and for each core", () => {
  const { screen } = watch([20, 100]);
  assert.is(meter(screen, "CPU"), null);
  screen.advance(500).assertContains("2.0 GiB of 8.0 GiB").assertContains("up 1d 2h · Test CPU");
  assert.equal(
    ["CPU", "0", "1", "RAM"].map((name) => meter(screen, name)),
    [0.6, 0.2, 1, 0.25],
  );
});

test("p pauses, and t or a click changes the span", () => {
  const { screen, state } = watch([50]);
  screen.press("p").advance(5000).assertContains("paused");
  assert.is(state.ticks, 1);
  screen.press("p").advance(1000);
  assert.is(state.ticks, 3);
  assert.is(screen.press("t").get({ role: "radiogroup" }).value, 2);
  screen.click({ role: "radio", name: "30s" }).assertContains("10s");
});

test("the history is bounded", () => {
  const { screen } = watch([50], 30, 16);
  assert.is(history(screen.advance(310_000)).count, 600);
});

test("cores that come or go, and counters that run backwards, leave a gap", () => {
  const { screen, state } = watch([50, 50]);
  state.percentages = [10, 10, 10];
  assert.is(meter(screen.advance(500), "CPU"), null);
  assert.is(meter(screen.advance(500), "2"), 0.1);
  state.ticks = 0;
  assert.is(meter(screen.advance(500), "CPU"), null);
  state.percentages = [];
  screen.advance(500).assertContains("does not report");
});

test("CPU and memory show at every size, and the last of any number of cores where there is room", () => {
  for (const count of [1, 4, 12, 64, 256]) {
    const { screen } = watch([...new Array(count - 1).fill(10), 93]);
    screen.advance(500).resize(1, 1);
    assert.match(screen.resize(20, 2).text(), /CPU.*%\nRAM.*25%/);
    for (const [width, height] of [
      [40, 10],
      [40, 20],
      [80, 24],
      [250, 70],
    ]) {
      screen.resize(width, height).assertContains("25%").assertContains("93%").assertContains("q quit");
    }
  }
});

test("it reads this machine", () => {
  const screen = new TestBackend(80, 24).render(createMonitor(os)).advance(500);
  assert.ok(meter(screen, "RAM") > 0 && meter(screen, "RAM") < 1);
});

test.run();
