/** Prints what a view sends through each backend, for comparing between processes. */
import { run } from "cellwire";
import { MockDriver, PtyBackend } from "cellwire/capture";

const view = (ui) => [
  ui.text("x \u{1f680}").fg("#d77757").bold().border(),
  ui.link("a", "https://example.com"),
  ui.button("b"),
];
const driver = new MockDriver(20, 6);
const app = run(view, { driver });
app.copy("text");
driver.simulateResize(10, 6);
app.stop();
console.log(JSON.stringify([String(new PtyBackend(20, 6).render(view)), driver.writtenData]));
