/** The charts example, with the same noise in every run. */
let seed = 1;
Math.random = () => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
};
await import("../../examples/charts.ts");

export {};
