/** How many steps a second `explore` takes on the gallery, with every check on. */
import { explore } from "cellwire/capture";
import { createGallery } from "../examples/gallery/view.ts";

const STEPS = 5000;

export async function exploring(): Promise<void> {
  for (const seed of [1, 2, 3]) {
    const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
    await explore(createGallery, { seed, steps: STEPS });
    const { user, system } = process.cpuUsage(cpuAtStart);
    const [real, cpu] = [(performance.now() - start) / 1e3, (user + system) / 1e6].map((time) =>
      Math.round(STEPS / time),
    );
    console.log(`${`the gallery, seed ${seed}`.padEnd(40)} ${real} steps a second, ${cpu} a second of CPU`);
  }
}
