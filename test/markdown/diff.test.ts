import { ColorDepth, themes } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { code, diff, markdown } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellOf, picture, rows } from "../support/markdown.ts";

const shown = (patch, options = {}, runOptions = {}, width = 50) =>
  new TestBackend(width, 50, runOptions).render((ui) => diff(ui, patch, options));
const RULE = "─".repeat(50);

const COMMIT = String.raw`commit 7803ea6b292c58a7b833dbb9ac03d5ee9f9e1645
Author: Test <test@example.com>

    - a bullet

diff --git "a/caf\303\251.txt" "b/caf\303\251.txt"
index 9ed40b4..814f4a4 100644
--- "a/caf\303\251.txt"
+++ "b/caf\303\251.txt"
@@ -9,2 +9,2 @@ section
 one
-let total = 1
\ No newline at end of file
+let total = 2
diff --git a/logo.png b/logo.png
new file mode 100644
index 0000000..20b5be9
Binary files /dev/null and b/logo.png differ
diff --git a/old name.txt b/new name.txt
similarity index 100%
rename from old name.txt
rename to new name.txt
diff --git a/my run.sh b/my run.sh
old mode 100644
new mode 100755
diff --git a/q.sql b/q.sql
index 1111111..2222222 100644
--- a/q.sql
+++ b/q.sql
@@ -1 +1 @@
--- note
+++ note
`;

test("a commit shows its header, and each file with what happened to it", () => {
  const screen = shown(COMMIT, { label: "Commit" }, { colorDepth: ColorDepth.None });
  assert.equal(rows(screen), [
    ...["commit 7803ea6b292c58a7b833dbb9ac03d5ee9f9e1645", "Author: Test <test@example.com>", "", "    - a bullet", ""],
    ...["café.txt +1 -1", RULE, "@@ -9,2 +9,2 @@ section", " 9  9 │  one", "10    │ -let total = 1"],
    ...["\\ No newline at end of file", "   10 │ +let total = 2", ""],
    ...["logo.png (new file, binary)", "", "old name.txt → new name.txt (renamed)", ""],
    ...["my run.sh (mode 100644 → 100755)", ""],
    ...["q.sql +1 -1", RULE, "@@ -1 +1 @@", " 1    │ --- note", "    1 │ +++ note"],
  ]);
  assert.equal(screen.get({ role: "figure", name: "Commit" }).value, { files: 5, additions: 2, deletions: 2 });
});

test("CRLF, a BOM and git's own colours change nothing", () => {
  const colored = COMMIT.replace(/^.+$/gm, "\x1b[1;32m$&\x1b[m");
  for (const patch of [COMMIT.replaceAll("\n", "\r\n"), `\ufeff${COMMIT}`, colored])
    assert.is(picture(shown(patch)), picture(shown(COMMIT)));
});

test("the words that changed stand out, in the terminal's colours or on a theme's tints", () => {
  const patch = "@@ -1 +1 @@\n-let total = old;\n+let total = new;";
  const plain = shown(patch);
  assert.equal([cellOf(plain, "old").fg, cellOf(plain, "new").fg], ["red", "green"]);
  assert.ok(cellOf(plain, "new").underline && !cellOf(plain, "total").underline);
  const dark = shown(patch, {}, { theme: "dark" });
  assert.is(new Set(["@@", "-let", "old", "+let", "new"].map((text) => cellOf(dark, text).bg)).size, 5);
});

test("a change of line end alone shows", () => {
  assert.equal(rows(shown("@@ -1 +1 @@\n-a\r\n+a\n", { lineNumbers: false })).slice(1), ["-a^M", "+a"]);
});

const changed = (before, after) => rows(shown(`@@ -1 +1 @@\n-${before}\n+${after}\n`, { lineNumbers: false })).slice(1);

test("a change that takes no cell is spelled out", () => {
  const cases = [
    ["a\x1b[8mb", "a^[[8mb"],
    ["ab\x1b]52;c;eA==\x07", "ab^[]52;c;eA==^G"],
    ["a\rb", "a^Mb"],
    ["a\x7f\x9bb", "a^?<U+009B>b"],
    ["a\u200b\u200db", "a<U+200B><U+200D>b"],
    ["a\u202eb", "a<U+202E>b"],
    ["ab\u{e0041}\u{e0042}", "ab<U+E0041><U+E0042>"],
    ["\ufeffab", "<U+FEFF>ab"],
    ["ab \t", "ab·→"],
  ];
  for (const [after, expected] of cases) assert.equal(changed("ab", after), ["-ab", `+${expected}`]);
  assert.ok(cellOf(shown("-^[\n+\x1b"), "^[").inverse !== true && shown("+\x1b").buffer.cell(1, 0).inverse);
});

test("so is a change between characters that look alike, and only that", () => {
  assert.equal(changed("a b c", "a\u00a0b c"), ["-a·b c", "+a<U+00A0>b c"]);
  assert.equal(changed("\ta", "        a"), ["-→a", "+········a"]);
  assert.equal(changed("caf\u00e9", "cafe\u0301"), ["-caf<U+00E9>", "+cafe<U+0301>"]);
  assert.equal(
    changed("a", "👩‍💻 1️⃣ می‌رود "),
    ["-a", "+👩‍💻 1️⃣ می‌رود"].map((text) => rows(new TestBackend(50, 1).render((ui) => ui.text(text).bidi("code")))[0]),
  );
  assert.equal(rows(shown("-a\n+new\n+a \n")), ["-a", "+new", "+a·"]);
});

test("git's colours are told from a file's own", () => {
  const patch =
    "\x1b[31m-\tab\x1b[m\n\x1b[32m+\x1b[m\t\x1b[32ma\x1b[32mb\x1b[m\x1b[m\n\x1b[31m-c\x1b[m\n\x1b[32m+\x1b[m\x1b[32mc\x1b[m\x1b[41m \x1b[m\n";
  assert.equal(rows(shown(patch)), ["-        ab", "+        a^[[32mb^[[m", "-c", "+c·"]);
});

test("no two lines that differ are shown alike", () => {
  const part = fc.constantFrom(
    ..."a \t\r\0\x1b\u00a0\u00ad\u200b\u200d\u2028\u3000\ufe0f\ufeffé漢",
    "\x1b[0m",
    "e\u0301",
  );
  const line = fc.array(part, { maxLength: 4 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(line, line, line, (start, one, other) => {
      const lines = rows(new TestBackend(200, 2).render((ui) => diff(ui, `-${start}${one}\n+${start}${other}\n`)));
      return one === other || lines[0].slice(1).normalize() !== lines[1].slice(1).normalize();
    }),
    { seed: 6, numRuns: 500 },
  );
});

test("lines are highlighted by their file's name, each side apart", () => {
  const patch = "--- a/a.js\n+++ b/a.js\n@@ -1,4 +1,4 @@\n  * if inside\n  */\n-var a = `\n+let b = c\n return\n";
  const screen = shown(patch);
  assert.equal(
    ["if", "var", "let", "b =", "return"].map((text) => cellOf(screen, text).fg),
    ["gray", "red", "magenta", "green", "magenta"],
  );
  const dark = shown("-var a\n+let b", { language: "js" }, { theme: "dark" });
  for (const text of ["var", "let"]) assert.is(cellOf(dark, text).fg, themes.dark.secondary);
});

test("a file has one heading, whatever is in its header", () => {
  const headed = (header) => rows(shown(`${header}\n--- a/f.c\n+++ b/f.c\n@@@ -1 -1 +1 @@@\n++x\n`));
  assert.equal(headed("diff --cc f.c\nindex 1,2..3\nmode 100644,100644..100755").slice(0, 2), [
    "f.c (mode 100644,100644 → 100755) +1",
    RULE,
  ]);
  assert.equal(headed("diff --combined f.c\n--- a/old.c").slice(0, 2), ["f.c +1", RULE]);
  assert.equal(headed("diff --git a/f.c b/f.c\nremerge CONFLICT\nindex 1..2").slice(0, 3), [
    "f.c +1",
    "remerge CONFLICT",
    "@@@ -1 -1 +1 @@@",
  ]);
  assert.equal(headed("diff --git a/e b/e\ndeleted file mode 100644").slice(0, 3), ["e (deleted)", "", "f.c +1"]);
});

test("diff -u, a mailed patch and a merge", () => {
  const plain =
    "--- a.txt\t2024-01-01\n+++ b.txt\t2024-01-02\n@@ -1,2 +1 @@\n\n-x\n--- /dev/null\n+++ b/c\n@@ -0,0 +1 @@\n+y\n";
  assert.equal(rows(shown(`${plain}-- \n2.39.5\n`)), [
    ...["a.txt → b.txt -1", RULE, "@@ -1,2 +1 @@", "1 1 │", "2   │ -x", ""],
    ...["c (new file) +1", RULE, "@@ -0,0 +1 @@", "  1 │ +y", "--", "2.39.5"],
  ]);
  const merge = "diff --cc f\nindex 1,2..3\n--- a/f\n+++ b/f\n@@@ -1,1 -1,1 +1,1 @@@\n- ours\n -theirs\n++both\n";
  assert.equal(rows(shown(merge)).slice(3), ["1   │ - ours", "    │  -theirs", "  1 │ ++both"]);
});

test("a binary patch shows as one line", () => {
  const patch =
    "diff --git a/a b/a\nindex 1..2\nGIT binary patch\nliteral 3\nKcmYdfNCp4_\n\nliteral 0\nHcmV?d00001\n\n";
  assert.equal(rows(shown(`${patch}diff --git a/b b/b\ndeleted file mode 100644\n`)), [
    "a (binary)",
    "",
    "b (deleted)",
  ]);
});

test("typed diffs, with wrong counts or no heading, still show every change", () => {
  for (const patch of ["@@ -1 +1 @@\n a\n-b\n+c", "@@ ... @@\n a\n-b\n+c", " a\n-b\n+c"])
    assert.equal(shown(patch).get({ role: "figure" }).value, { files: 0, additions: 1, deletions: 1 });
  assert.equal(rows(shown("not a diff")), ["not a diff"]);
});

test("any lines in any order draw at any width", () => {
  const lines = fc.array(fc.constantFrom(...COMMIT.split("\n"), "@@@ -1 -1 +1 @@@", "+漢字\t漢字"), { maxLength: 12 });
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 30 }), (some, width) => {
      const screen = new TestBackend(width, 900).render((ui) => diff(ui, `${some.join("\n")}\n§`));
      screen.assertContains("§");
    }),
    { seed: 6, numRuns: 100 },
  );
});

const EDIT = `--- a/a.txt
+++ b/a.txt
@@ -9,4 +9,3 @@
 same
-let total = 1
-gone, and long enough that it has to wrap
+let total = 2
 between
-old end
\\ No newline at end of file
+new end
`;

test("side by side, lines are paired, numbered and wrapped, and changed words stand out", () => {
  const screen = shown(EDIT, { sideBySide: true }, {}, 65);
  assert.equal(rows(screen).slice(3), [
    " 9  same                        │  9  same",
    "10 -let total = 1               │ 10 +let total = 2",
    "11 -gone, and long enough that  │",
    "   -it has to wrap              │",
    "12  between                     │ 11  between",
    "13 -old end                     │ 12 +new end",
    "    \\ No newline at end of file │",
  ]);
  assert.equal(
    [4, 16, 38, 50].map((x) => screen.buffer.cell(x, 4).underline),
    [false, true, false, true],
  );
});

test("side by side falls back to unified in a narrow box, and comes back in a wide one", () => {
  const screen = shown(EDIT, { sideBySide: true });
  assert.is(picture(screen), picture(shown(EDIT)));
  assert.is(picture(screen.resize(80, 50)), picture(shown(EDIT, { sideBySide: true }, {}, 80)));
});

test("spaces and wide characters on the left never move the right side", () => {
  const patch = `-a${" ".repeat(60)}\n-${" ".repeat(60)}b\n-${"漢".repeat(20)}\n-${" ".repeat(60)}\n+c`;
  const screen = shown(patch, { sideBySide: true }, {}, 60);
  for (const y of rows(screen).keys()) assert.is(screen.buffer.cell(29, y).text, "│");
});

test("tabSize sets the tab stops of diffs, code and code blocks", () => {
  const screen = new TestBackend(20, 4).render((ui) => {
    diff(ui, "+\ta\tb", { tabSize: 2 });
    code(ui, "\ta\tb", { tabSize: 3 });
    markdown(ui, "```\n\ta\tb", { tabSize: 4 });
  });
  assert.equal(rows(screen), ["+  a b", "   a  b", "      a   b"]);
  assert.throws(() => shown("+a", { tabSize: 0 }), /whole number from 1/);
});

test.run();
