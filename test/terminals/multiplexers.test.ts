import { test } from "uvu";
import { gnuScreen, mosh, tmux } from "./kinds.ts";
import { playScenes } from "./scenes.ts";

for (const kind of [tmux, gnuScreen, mosh]) playScenes(kind);

test.run();
