import { test } from "uvu";
import { kitty, vte, xterm } from "./kinds.ts";
import { playScenes } from "./scenes.ts";

for (const kind of [xterm, kitty, vte]) playScenes(kind);

test.run();
