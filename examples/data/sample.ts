/** Made-up orders, for trying the browser with no file at hand. */
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CUSTOMERS = [
  "Blue Heron",
  "Café Lumière",
  "Kestrel & Co",
  "Örebro Cykel",
  "Paper Moon",
  '"Salt, Ltd"',
  "Tidewater",
];
const CITIES = ["Lisbon", "Montréal", "Kyoto", "Nairobi", "Oslo", "São Paulo", "Lima", "Zürich", "Wellington"];
const STATUSES = ["paid", "paid", "packed", "paid", "waiting", "shipped", "shipped", "failed"];

export const SAMPLE_HEADER = "Order,Placed,Customer,City,Status,Items,Unit price\n";

/** The order with an index, as a line. */
export function sampleLine(index: number): string {
  const dice = Math.imul(index + 7, 2654435761) >>> 7;
  const day = new Date(Date.UTC(2026, 0, 1 + ((dice >> 5) % 365))).toISOString().slice(0, 10);
  const [customer, city] = [CUSTOMERS[dice % CUSTOMERS.length], CITIES[(dice >> 3) % CITIES.length]];
  const price = (5 + (dice % 24_000) / 100).toFixed(2);
  return `A-${10_001 + index},${day},${customer},${city},${STATUSES[(dice >> 9) % 8]},${1 + ((dice >> 2) % 24)},${price}\n`;
}

/** Writes the orders into a new temporary folder, and returns the file's path. */
export async function writeSample(): Promise<string> {
  const path = join(await mkdtemp(join(tmpdir(), "cellwire-data-")), "orders.csv");
  await writeFile(path, SAMPLE_HEADER + Array.from({ length: 2000 }, (_, index) => sampleLine(index)).join(""));
  return path;
}
