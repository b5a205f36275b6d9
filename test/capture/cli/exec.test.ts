import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundled } from "./bundled.ts";

const { cellwire } = bundled(test);
const exec = (options, line) => cellwire(["shot", "--exec", "--size", "20x3", ...options, "--", "sh", "-c", line]);

test("shot --exec drives any program, and ends one that stays", () => {
  const { status, stdout } = exec(["--type", "Ada\n"], 'printf "Name? "; read name; echo "Hi $name"; sleep 100');
  assert.equal([status, stdout], [0, "Name? Ada\nHi Ada\n\n"]);
});

test("a program that fails has its screen printed, and its status told", () => {
  const { status, stdout, stderr } = exec([], "echo no; exit 4");
  assert.equal([status, stdout, stderr], [1, "no\n\n\n", "cellwire: sh ended with status 4.\n"]);
});

test("one that floods or hangs is ended at the timeout", () => {
  assert.match(exec(["--timeout", "500"], "yes").stderr, /still writing after 500 ms.*It shows:\n {2}│y/);
  assert.match(exec(["--timeout", "50"], "sleep 100").stderr, "showed nothing within 50 ms");
});

test.run();
