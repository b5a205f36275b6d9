/** The files in `jpeg` are one gradient, written by libjpeg-turbo with the settings that their names give. */
import { readFileSync } from "node:fs";
import { decodeImage } from "cellwire/image";
import { test } from "uvu";
import * as assert from "uvu/assert";

const file = (name) => readFileSync(new URL(`jpeg/${name}.jpg`, import.meta.url));
const gradient = (x, y) => [40 + x * 4, 60 + y * 6, 200 - x * 2, 255];

function assertShows(bytes, colorAt, tolerance = 12) {
  const { width, height, data } = decodeImage(bytes);
  assert.equal([width, height], [33, 17]);
  const errors = Array.from(data, (value, at) =>
    Math.abs(value - colorAt((at >> 2) % width, Math.floor(at / 4 / width))[at & 3]),
  );
  assert.ok(Math.max(...errors) <= tolerance, `A channel is off by ${Math.max(...errors)}`);
}

for (const name of ["plain", "rgb", "progressive-restarts", "411", "410", "cmyk"])
  test(`${name}.jpg has its colours`, () => assertShows(file(name), gradient));

test("grey.jpg has its shades", () => {
  assertShows(file("grey"), (x, y) => {
    const [red, green, blue] = gradient(x, y);
    return [...new Array(3).fill(0.299 * red + 0.587 * green + 0.114 * blue), 255];
  });
});

test("stray bytes and padding between segments are passed over", () => {
  const plain = file("plain");
  for (const stray of [[0, 0], [7], [0xff, 0xff], [0xff, 0], new Array(99).fill(1)]) {
    for (const marker of [0xe0, 0xdb, 0xc0, 0xda, 0xd9]) {
      const at = plain.indexOf(Buffer.from([0xff, marker]));
      assertShows(Buffer.concat([plain.subarray(0, at), Buffer.from(stray), plain.subarray(at)]), gradient);
    }
  }
});

test("a webcam's frame, which has no Huffman tables, gets the standard ones", () => {
  const plain = file("plain");
  const [tables, scan] = [0xc4, 0xda].map((marker) => plain.indexOf(Buffer.from([0xff, marker])));
  assertShows(Buffer.concat([plain.subarray(0, tables), plain.subarray(scan)]), gradient);
});

test("the caller's bytes are left as they were", () => {
  const bytes = file("410");
  decodeImage(bytes);
  assert.equal(bytes, file("410"));
});

test("a coding that cannot be read is named", () => {
  assert.throws(() => decodeImage(file("arithmetic")), /arithmetic-coded\. Convert/);
  assert.throws(() => decodeImage(file("410-progressive")), /4:1:0 colour\. Convert/);
});

test.run();
