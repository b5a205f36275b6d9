import { TestBackend } from "cellwire/capture";

const WRONG = [null, undefined, Number.NaN, -3, 0, 2.5, Infinity, "", "7", true, {}, [], [null], [2024], () => 1];

/** Draws each case with each wrong value. Returns the errors that do not say what to write. */
export function unclearErrors(cases) {
  return Object.entries(cases).flatMap(([name, draw]) =>
    WRONG.flatMap((value) => {
      try {
        new TestBackend(40, 12).render((ui) => draw(ui, value));
        return [];
      } catch (error) {
        return /\b(?:Write|Use|Convert) /.test(error.message)
          ? []
          : `${name} = ${JSON.stringify(value) ?? value}: ${error.message}`;
      }
    }),
  );
}

/** Cases for a function's data, its options as a whole, and each of the options named. */
export function casesOf(draw, data, names) {
  return Object.fromEntries([
    [`${draw.name} data`, (ui, value) => draw(ui, value)],
    [`${draw.name} options`, (ui, value) => draw(ui, data, value)],
    ...names.split(" ").map((name) => [`${draw.name} ${name}`, (ui, value) => draw(ui, data, { [name]: value })]),
  ]);
}
