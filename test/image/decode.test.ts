import { constants, deflateSync } from "node:zlib";
import { decodeImage } from "cellwire/image";
import fc from "fast-check";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import checksums from "pngjs/lib/crc.js";
import { test } from "uvu";
import * as assert from "uvu/assert";

const word = (value) => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];

function png({ width, height, depth = 8, type = 6, interlace = 0 }, rows, extra = {}) {
  const header = [...word(width), ...word(height), depth, type, 0, 0, interlace];
  const packed = deflateSync(Array.isArray(rows) ? Buffer.from(rows) : rows, { strategy: constants.Z_RLE });
  const chunks = [
    ["IHDR", header],
    ...Object.entries(extra),
    ["IDAT", packed.subarray(0, 5)],
    ["IDAT", packed.subarray(5)],
    ["IEND", []],
  ];
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunks.flatMap(([name, body]) => {
      const typed = Buffer.concat([Buffer.from(name), Buffer.from(body)]);
      return [Buffer.from(word(body.length)), typed, Buffer.from(word(checksums.crc32(typed)))];
    }),
  ]);
}

/** Which pass of an interlaced image has each pixel, as the PNG specification draws it. */
const PASSES = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

function randomPng(header, channels, keyed, seed) {
  const { width, height, depth, type, interlace } = header;
  let state = seed;
  const byte = () => {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return state >>> 24;
  };
  const bytes = (length) => Array.from({ length }, byte);
  const rows = [];
  for (const pass of interlace ? "1234567" : "0") {
    for (let y = 0; y < height; y++) {
      const count = Array.from({ length: width }).filter((_, x) => !interlace || PASSES[y % 8][x % 8] === pass).length;
      if (count > 0) rows.push(byte() % 5, ...bytes(Math.ceil((count * channels * depth) / 8)));
    }
  }
  const extra = type === 3 ? { PLTE: bytes(3 << depth) } : {};
  if (keyed && type < 4) extra.tRNS = type === 3 ? bytes(1 << (depth - 1)) : new Array(channels).fill([0, 1]).flat();
  return png(header, rows, extra);
}

/** pngjs zeroes the colour of a keyed pixel, which does not show. */
const visible = (data) => Array.from(data, (value, at) => (data[at | 3] === 0 ? 0 : value));

for (const [type, channels, depths] of [
  [0, 1, [1, 2, 4, 8, 16]],
  [2, 3, [8, 16]],
  [3, 1, [1, 2, 4, 8]],
  [4, 2, [8, 16]],
  [6, 4, [8, 16]],
]) {
  test(`PNG of colour type ${type} decodes as pngjs has it, at each depth, interlaced or not`, () => {
    const size = fc.integer({ min: 1, max: 19 });
    for (const depth of depths) {
      const check = (width, height, interlace, keyed, seed) => {
        const file = randomPng({ width, height, depth, type, interlace }, channels, keyed, seed);
        const pixels = decodeImage(file);
        assert.equal([pixels.width, pixels.height], [width, height]);
        assert.is(visible(pixels.data).join(), visible(PNG.sync.read(file).data).join());
      };
      fc.assert(fc.property(size, size, fc.nat(1), fc.boolean(), fc.integer(), check), { seed: depth, numRuns: 20 });
    }
  });
}

test("a keyed colour is transparent, and an ArrayBuffer will do", () => {
  const file = png({ width: 2, height: 1, type: 2 }, [0, 1, 2, 3, 1, 2, 4], { tRNS: [0, 1, 0, 2, 0, 3] });
  assert.equal([...decodeImage(Uint8Array.from(file).buffer).data], [1, 2, 3, 0, 1, 2, 4, 255]);
});

/** Grey squares of 8 pixels, as 1 2 3 over 4 5 6. */
function squares() {
  const data = Buffer.alloc(24 * 16 * 4);
  for (let at = 0; at < 24 * 16; at++)
    data.fill(40 * (1 + ((at % 24) >> 3) + (at < 24 * 8 ? 0 : 3)), at * 4, at * 4 + 4);
  return jpeg.encode({ width: 24, height: 16, data }, 95).data;
}

function withExif(file, tiff) {
  const body = Buffer.concat([Buffer.from("Exif\0\0"), Buffer.from(tiff.replaceAll(" ", ""), "hex")]);
  return Buffer.concat([file.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, body.length + 2]), body, file.subarray(2)]);
}

function digitsOf({ width, height, data }) {
  const row = (y) =>
    Array.from({ length: width / 8 }, (_, x) => Math.round(data[((y * 8 + 4) * width + x * 8 + 4) * 4] / 40));
  return Array.from({ length: height / 8 }, (_, y) => row(y).join("")).join(" ");
}

test("a JPEG is turned upright, in either byte order of EXIF", () => {
  const upright = ["123 456", "321 654", "654 321", "456 123", "14 25 36", "41 52 63", "63 52 41", "36 25 14"];
  for (const [index, expected] of upright.entries()) {
    const big = `4d4d002a 00000008 0001 0112 0003 00000001 000${index + 1} 0000`;
    const little = `49492a00 08000000 0100 1201 0300 01000000 0${index + 1}00 0000`;
    for (const tiff of [big, little]) assert.is(digitsOf(decodeImage(withExif(squares(), tiff))), expected);
  }
});

test("damaged EXIF data, or a video after the image, is passed over", () => {
  assert.is(digitsOf(decodeImage(withExif(squares(), "4d4d002a 7fffffff 0001"))), "123 456");
  assert.is(digitsOf(decodeImage(Buffer.concat([squares(), Buffer.from("ftyp\xff\xc0", "latin1")]))), "123 456");
});

const samples = [randomPng({ width: 9, height: 9, depth: 8, type: 2, interlace: 1 }, 3, false, 1), squares()];

test("a file that ends anywhere early says so", () => {
  for (const file of samples) {
    for (let length = 4; length < file.length; length++)
      assert.throws(() => decodeImage(file.subarray(0, length)), /cut short/);
  }
});

test("a file with any byte changed is decoded, or refused in our own words", () => {
  const check = (file, place, value) => {
    const changed = Uint8Array.from(file);
    changed[place % file.length] = value;
    try {
      const { width, height, data } = decodeImage(changed);
      return data.length === width * height * 4;
    } catch (error) {
      return /^(The (PNG |JPEG )?file is|An image of)/.test(error.message);
    }
  };
  fc.assert(fc.property(fc.constantFrom(...samples), fc.nat(), fc.nat(255), check), { seed: 3, numRuns: 400 });
});

test("an oversized image, a header that lies and a bomb are refused without a large allocation", () => {
  const claiming = (side) => {
    const file = squares();
    const header = file.indexOf(Buffer.from([0xff, 0xc0]));
    for (const offset of [5, 7]) file.writeUInt16BE(side, header + offset);
    return file;
  };
  const zeros = Buffer.alloc(150e6);
  const cases = [
    [png({ width: 100_000, height: 100_000 }, [0]), /100000 × 100000 pixels is past the limit of 64 megapixels/],
    [claiming(65_535), /64 megapixels/],
    [png({ width: 8000, height: 8000 }, [0]), /fewer pixels than its size says/],
    [claiming(8000), /fewer pixels than its size says/],
    [png({ width: 1, height: 1 }, zeros), /more pixels than its size says/],
  ];
  for (const [file, message] of cases) {
    const before = process.memoryUsage().arrayBuffers;
    assert.throws(() => decodeImage(file), message);
    assert.ok(process.memoryUsage().arrayBuffers - before < 100e6);
  }
});

test("other files are named", () => {
  assert.throws(() => decodeImage(Buffer.from("GIF89a")), /is GIF\. Convert it to PNG or JPEG/);
  assert.throws(() => decodeImage(Buffer.from("RIFF\0\0\0\0WEBP")), /is WebP/);
  assert.throws(() => decodeImage(Buffer.from("hello")), /not an image/);
  assert.throws(() => decodeImage(new Uint8Array()), /empty/);
  assert.throws(() => decodeImage("photo.jpg"), /readFileSync/);
});

test.run();
