import { record, replay, TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

/** Two pads that write down what the mouse does to them. */
function pads() {
  const seen = [];
  const view = (ui) => {
    for (const name of ["A", "B"]) {
      const widget = ui.widget("slider", name, { wheel: true }).w(9).h(1);
      const { action, button, count, ctrl, x, y } = widget.pointer ?? {};
      const entry = `${name} ${ctrl ? "ctrl+" : ""}${button} ${action} ${count} at ${x},${y}`;
      if (action) seen.push(entry);
    }
    if (ui.key("g g")) seen.push("top");
    if (ui.command("Save")) seen.push("saved");
  };
  return { seen, view, screen: new TestBackend(20, 3).render(view) };
}
const presses = (seen) => seen.filter((entry) => entry.includes("press"));
const A = { name: "A" };

test("two clicks are two gestures and a double click is one, with the clock still, and in a replay too", () => {
  const { seen, screen } = pads();
  let cast = "";
  record(screen.app, (line) => (cast += line));
  screen.click(A).click(A).doubleClick(A).clickAt(4, 0).click(A, { count: 3 });
  assert.is(
    presses(seen)
      .map((entry) => entry.split(" ")[3])
      .join(""),
    "11121123",
  );
  assert.is(screen.driver.now(), 0);
  const again = pads();
  replay(cast, again.view);
  assert.equal(again.seen, seen);
});

test("a right click, a drag, the wheel and a hover go to what a query finds, or to a cell", () => {
  const { seen, screen } = pads();
  screen.rightClick(A, { ctrl: true }).drag(A, { x: 8, y: 2 }).wheel({ name: "B" }, "up", 2).hover({ x: 1, y: 1 });
  assert.equal(seen, [
    "A ctrl+right press 1 at 4,0",
    "A ctrl+right release 0 at 4,0",
    "A left press 1 at 4,0",
    "A left drag 0 at 6,1",
    "A left drag 0 at 8,2",
    "A left release 0 at 8,2",
    "B left scroll_up 2 at 4,0",
    "B left move 0 at 1,0",
  ]);
});

test("press and simulateKey take sequences, and a command runs by its name", () => {
  const { seen, screen } = pads();
  screen.press("g g").driver.simulateKey("g g");
  screen.runCommand("Save");
  assert.equal(seen, ["top", "top", "saved"]);
  assert.throws(() => screen.runCommand("Open"), /No command "Open" is in reach. There is: "Save"/);
});

test("a gesture that cannot be made says why, and sends nothing", () => {
  const { seen, screen } = pads();
  assert.throws(() => screen.drag(A, { name: "C" }), /Nothing matches/);
  assert.throws(() => screen.wheel(A, 3), /one of up, down/);
  assert.throws(() => screen.click(A, { count: 0 }), /from 1 to 3/);
  assert.throws(() => screen.hover({ x: 1 }), /y must be a whole number/);
  assert.equal(seen, []);
});

test.run();
