/** The data browser, on files in a temporary folder. */

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { TestBackend } from "cellwire/capture";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CsvFile } from "../../examples/data/csv-file.ts";
import { rescueEdits } from "../../examples/data/rescue.ts";
import { SAMPLE_HEADER, sampleLine } from "../../examples/data/sample.ts";
import { saveFile } from "../../examples/data/save.ts";
import { createDataBrowser } from "../../examples/data/view.ts";

const root = fs.mkdtempSync(join(tmpdir(), "cellwire-data-test-"));
test.after(() => fs.rmSync(root, { recursive: true }));

const CLEAN = "Name,City,Total\nZoë,Oslo,1200\nAda,Lima,35\nBo,São Paulo,210\n";
const TABLE = [
  ["Name", "City", "Total"],
  ["Zoë", "Oslo", "1200"],
  ["Ada", "Lima", "35"],
  ["Bo", "São Paulo", "210"],
];
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const orders = (count) => SAMPLE_HEADER + Array.from({ length: count }, (_, index) => sampleLine(index)).join("");

function write(content) {
  const path = join(fs.mkdtempSync(join(root, "case-")), "people.csv");
  fs.writeFileSync(path, content);
  return path;
}

async function open(content, path = write(content)) {
  const browser = createDataBrowser(path);
  const screen = new TestBackend(100, 20).render(browser.view);
  await screen.settle();
  const names = (role) => screen.getAll({ role }).map(({ name }) => name);
  return {
    screen,
    path,
    browser,
    saved: () => fs.readFileSync(path, "utf8"),
    /** The titles and the rows in view, without the rows' numbers. */
    table() {
      const [titles, cells] = [names("columnheader"), names("gridcell")];
      const rows = [titles];
      while (cells.length > 0) rows.push(cells.splice(0, titles.length));
      return rows.map((row) => row.slice(1));
    },
    column(at = 0) {
      return this.table()
        .slice(1)
        .map((row) => row[at]);
    },
    filter: (text) => screen.press("/", "ctrl+u").paste(text).press("enter").settle(),
    edit: (text) => screen.press("enter").paste(text).press("enter"),
    menu: (title, name) => screen.click({ role: "menuitem", name: title }).click({ role: "menuitem", name }).settle(),
  };
}

const AS_PEOPLE_SAVE_IT = {
  "nothing unusual": CLEAN,
  semicolons: CLEAN.replaceAll(",", ";"),
  tabs: CLEAN.replaceAll(",", "\t"),
  "a space after each comma": CLEAN.replaceAll(",", ", "),
  "a byte order mark": `\uFEFF${CLEAN}`,
  "UTF-16": utf16(CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")),
  "big-endian UTF-16": utf16(CLEAN).swap16(),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  "CR alone": CLEAN.replaceAll("\n", "\r"),
  "no last line break": CLEAN.trimEnd(),
  "empty rows": `\n${CLEAN.replaceAll("\n", "\n\n,,\n")}`,
  "an empty last column": CLEAN.replaceAll("\n", ",\n"),
  "a title above the header": `Customers\nAs of May, all regions\n\n${CLEAN}`,
  "a title that a spreadsheet padded": `Customers;;\n;;\n${CLEAN.replaceAll(",", ";")}`,
  "a sep= line": `\uFEFFsep=:\r\n${CLEAN.replaceAll(",", ":")}`,
};
for (const [kind, content] of Object.entries(AS_PEOPLE_SAVE_IT)) {
  test(`a file with ${kind} opens as a clean one, and a save changes only the edited cell`, async () => {
    const app = await open(content);
    assert.equal(app.table(), TABLE);
    app.screen.press("down");
    await app.edit("Eve").press("ctrl+s").settle();
    const expected = Buffer.from(content);
    const forms = (text) => [Buffer.from(text), utf16(text).subarray(2), utf16(text).subarray(2).swap16()];
    const form = forms("Ada").findLastIndex(
      (bytes) => expected.includes(bytes) && (bytes[0] > 0 || expected[0] === 0xfe),
    );
    forms("Eve")[form].copy(expected, expected.indexOf(forms("Ada")[form]));
    assert.equal(fs.readFileSync(app.path), expected);
    assert.equal(app.column(), ["Zoë", "Eve", "Bo"]);
    assert.equal(app.screen.app.logs, []);
  });
}

test("quoted line breaks stay in their cell, and ragged rows lose nothing", async () => {
  const app = await open('Name,Note\nAda,"one\r\ntwo, ""three"""\nBo\nCy,5" disk,extra\nDi,x\n');
  assert.equal(app.table()[0], ["Name", "Note", "Column 3"]);
  assert.equal(app.column(), ["Ada", "Bo", "Cy", "Di"]);
  assert.equal(app.table()[3], ["Cy", '5" disk', "extra"]);
  await app.edit("Eve").press("ctrl+s").settle();
  assert.is(app.saved(), 'Name,Note\nEve,"one\r\ntwo, ""three"""\nBo\nCy,5" disk,extra\nDi,x\n');
});

const UNREADABLE = {
  "is empty": ["", /empty/],
  "is in a Windows code page": [Buffer.from(CLEAN, "latin1"), /not UTF-8/],
  "is UTF-16 with no mark": [Buffer.from(CLEAN, "utf16le"), /no byte order mark/],
  "is a workbook": [Buffer.from("PK\x03\x04\x14\0\0\0"), /workbook/],
  "has an open quote": [`${CLEAN}"Cy,Rome,1\nDi,Bern,2\n`, /Row 4 has a quote that is never closed/],
  "has a quote that a later row closes": [`${CLEAN}"Cy,Rome,1\nDi,"Bern",2\n`, /Row 4 has a quote/],
};
for (const [kind, [content, cause]] of Object.entries(UNREADABLE)) {
  test(`a file that ${kind} gets a message that names the cause`, async () => {
    assert.match((await open(content)).screen.get({ role: "alert" }).name, cause);
  });
}

test("a missing file and a folder say so", async () => {
  (await open("", join(root, "none.csv"))).screen.assertContains("No such file");
  (await open("", root)).screen.assertContains("It is a folder");
});

test("a filter compares text, numbers and words, and says what is wrong with it", async () => {
  const app = await open(CLEAN);
  const cases = {
    zoe: ["Zoë"],
    "total > 100": ["Zoë", "Bo"],
    'CITY = "sao paulo" or Total<=35': ["Ada", "Bo"],
    "not (name ~ o and total != 210)": ["Ada", "Bo"],
    "[City] > M": ["Zoë", "Bo"],
  };
  for (const [filter, names] of Object.entries(cases)) {
    await app.filter(filter);
    assert.equal(app.column(), names, filter);
  }
  app.screen.assertContains("2 of 3 rows");
  const mistakes = { "town = x": "No column is named town", "total > x": "Total holds numbers", "(a": "never closed" };
  for (const [filter, message] of Object.entries(mistakes)) {
    await app.filter(filter);
    app.screen.assertContains(message).press("escape");
  }
});

test("the filter completes a column and then its values, and colours them", async () => {
  const app = await open(CLEAN);
  app.screen.press("/").type("ci").press("tab").type("= sao").press("tab");
  const { value } = app.screen.get({ role: "textbox", name: "Filter" });
  assert.is(value, 'City = "São Paulo"');
  const lines = app.screen.text().split("\n");
  const y = lines.findIndex((line) => line.includes(value));
  const colorAt = (x) => app.screen.buffer.cell(lines[y].indexOf(value) + x, y).fg;
  assert.is(new Set([0, 5, 8].map(colorAt)).size, 3);
  await app.screen.press("enter").settle();
  assert.equal(app.column(), ["Bo"]);
});

test("numbers with decimal commas and dates sort by size, with empty cells last", async () => {
  const app = await open("Id;Sum;Day\na;1.200,50;02.01.2027\nb;;25.12.2026\nc;9,5;01.02.2027\nd;30,25-;03.01.2027\n");
  await app.screen.press("right", "s").settle();
  assert.equal(app.column(), ["d", "c", "a", "b"]);
  await app.screen.press("s").settle();
  assert.equal(app.column(), ["a", "c", "d", "b"]);
  await app.screen.press("right", "s").settle();
  assert.equal(app.column(), ["b", "a", "d", "c"]);
});

test("dates that could be read two ways are not put in order", async () => {
  const app = await open("Day,Id\n01/02/2027,a\n02/01/2027,b\n");
  await app.screen.press("s").settle();
  app.screen.assertContains("could have the day or the month first");
  assert.is(app.screen.get({ role: "columnheader", name: "Day" }).value, undefined);
});

test("in a long file, filtered and sorted, an edit lands on the row that was shown", async () => {
  const content = orders(3000);
  const app = await open(content);
  await app.screen.assertContains("3,000 rows").press("ctrl+down").settle();
  app.screen.assertContains("A-13000");
  await app.filter("city = oslo");
  await app.screen.press("s", "s").settle();
  const last = parse(content).findLast((row) => row[3] === "Oslo")[0];
  assert.is(app.column()[0], last);
  await app.edit("much longer, and quoted").press("ctrl+s").settle();
  assert.is(app.saved(), content.replace(last, '"much longer, and quoted"'));
  await app.filter("A-13000");
  assert.equal(app.column(), ["A-13000"]);
});

test("the form edits a row, asks before dropping its changes, and can be undone", async () => {
  const app = await open(CLEAN);
  app.screen.press("e", "tab").type("!").press("escape").assertContains("This row has changes").press("n", "enter");
  await app.screen.settle();
  assert.equal(app.table()[1], ["Zoë", "Oslo!", "1200"]);
  assert.is(app.browser.unsaved().editedRows(), "Name,City,Total\nZoë,Oslo!,1200\n");
  app.screen.press("u");
  assert.equal(app.table(), TABLE);
  assert.is(app.browser.unsaved(), undefined);
});

test("unsaved edits are rescued beside the file, never over another, and the next run says so", async () => {
  const app = await open(CLEAN);
  app.edit("!");
  const sheet = app.browser.unsaved();
  assert.match(rescueEdits(sheet), /Oslo,1200\nThey are kept in .*people\.unsaved-1\.csv$/);
  assert.match(rescueEdits(sheet), /people\.unsaved-2\.csv$/);
  assert.match((await open(CLEAN, app.path)).screen.outline(), "are in people.unsaved-1.csv, people.unsaved-2.csv");
  fs.rmSync(dirname(app.path), { recursive: true });
  assert.match(rescueEdits(sheet), /Oslo,1200\nCannot write .*: No such file/);
});

test("quitting, reloading and Ctrl+C ask first, even of a cell that is half typed", async () => {
  const app = await open(CLEAN);
  app.screen.press("enter").type("Eve").press("ctrl+q").assertContains("A cell is being edited").press("n");
  app.screen.press("ctrl+s").assertContains("finish the cell").press("enter");
  for (const key of ["q", "ctrl+c", "ctrl+r"]) app.screen.press(key).assertContains("1 row are not saved").press("n");
  await app.screen.press("q", "y").app.done;
  assert.is(app.saved(), CLEAN);
});

test("a file that another program changed is not overwritten, and the edits can be exported", async () => {
  const app = await open(CLEAN);
  app.edit("Eve");
  fs.appendFileSync(app.path, "Cy,Rome,1\n");
  await app.screen.press("ctrl+s").settle();
  await app.screen.assertContains("Another program").press("enter").settle();
  await app.menu("File", "Export edited rows");
  await app.screen.type("rescued.csv").press("enter").settle();
  assert.is(app.saved(), `${CLEAN}Cy,Rome,1\n`);
  assert.is(fs.readFileSync(join(app.path, "../rescued.csv"), "utf8"), "Name,City,Total\nEve,Oslo,1200\n");
  assert.equal(fs.readdirSync(join(app.path, "..")), ["people.csv", "rescued.csv"]);
});

test("Save as leaves the first file alone, and the picker opens it again", async () => {
  const app = await open(CLEAN);
  app.edit("Eve");
  await app.menu("File", "Save as");
  await app.screen.type("copy.csv").press("enter").settle();
  assert.is(fs.readFileSync(join(app.path, "../copy.csv"), "utf8"), CLEAN.replace("Zoë", "Eve"));
  await app.screen.press("ctrl+o").settle();
  await app.screen.type("peo").press("enter").settle();
  assert.equal(app.table(), TABLE);
});

test("a save goes through a link, and keeps the file's permissions", async () => {
  const path = write(CLEAN);
  fs.chmodSync(path, 0o640);
  const { mode } = fs.statSync(path);
  // On Windows, making a link takes a privilege.
  const link = process.platform === "win32" ? path : `${path}.link`;
  if (link !== path) fs.symlinkSync(path, link);
  const app = await open("", link);
  await app.edit("Eve").press("ctrl+s").settle();
  assert.is(fs.readFileSync(path, "utf8"), CLEAN.replace("Zoë", "Eve"));
  assert.is(fs.statSync(path).mode, mode);
});

test("its first rows show while the rest of a file is still being read", async () => {
  const screen = new TestBackend(100, 20).render(createDataBrowser(write(orders(40_000))).view);
  while (!screen.text().includes("A-10001")) await setImmediate();
  screen.assertContains("Reading").press("down", "enter").assertContains("Reading");
  await screen.type("x").press("enter", "ctrl+s").settle();
  await screen.assertContains("40,000 rows").press("ctrl+down").settle();
  screen.assertContains("A-50000").assertNotContains("unsaved");
});

test("any cells are read back across blocks, before and after a save", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a,;"\n\r é一😀ક'), maxLength: 12 });
  const row = fc.tuple(text, text).map((cells) => ["x".repeat(900), ...cells]);
  const read = async (blocks) => {
    const rows = [];
    for await (const block of blocks) rows.push(...block.rows);
    return rows;
  };
  const rowsOf = fc.array(row, { minLength: 30, maxLength: 60 });
  const property = fc.asyncProperty(
    rowsOf,
    fc.array(fc.tuple(fc.nat(29), row)),
    fc.boolean(),
    async (rows, edits, wide) => {
      const lines = rows.map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join()}\r\n`);
      const content = `sep=,\na,b,c\r\n${lines.join("")}`;
      const file = await CsvFile.open(write(wide ? utf16(content) : content));
      assert.equal(await read(file.scan(0)), rows);
      const saved = await saveFile(file, new Map(edits), file.path);
      const expected = rows.map((cells, at) => new Map(edits).get(at) ?? cells);
      assert.equal(await read(saved.blocksOf(rows.keys())), expected);
      assert.equal(await read((await CsvFile.open(file.path)).scan(0)), expected);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test.run();
