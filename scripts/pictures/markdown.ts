/** A document beside code and a diff. */
import { run } from "cellwire";
import { code, diff, markdown } from "cellwire/markdown";

const DOCUMENT = `# Retrying a request

Wait **twice as long** after each failure, and heed the [Retry-After](https://example.com) header.

| Attempt | Wait | Status |
|---|--:|---|
| First | 100 ms | \`503\` |
| Second | 200 ms | \`200\` |

- [x] Back off
- [ ] Add *jitter*

> [!NOTE]
> Retry only what is safe to repeat.`;

const SOURCE = `// How long to wait, in milliseconds.
export function delay(attempt: number) {
  return 100 * 2 ** attempt;
}`;

const PATCH = `--- a/retry.ts
+++ b/retry.ts
@@ -7,5 +7,6 @@
 while (attempt < 5) {
   const reply = await fetch(url);
   if (reply.ok) return reply;
-  await sleep(100);
+  await sleep(delay(attempt));
+  attempt++;
 }
`;

run(
  (ui) => {
    const panel = (title: string) => ui.box().border("rounded").borderColor("border").title(title).pad(0, 1);
    ui.box()
      .grow()
      .grid(2, () => {
        panel("markdown")
          .h(ui.height)
          .col(() => markdown(ui, DOCUMENT));
        ui.col(() => {
          panel("code").col(() => code(ui, SOURCE, { language: "ts", lineNumbers: true }));
          panel("diff")
            .grow()
            .col(() => diff(ui, PATCH));
        });
      });
  },
  { theme: "catppuccin" },
);
