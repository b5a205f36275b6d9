import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { TestBackend } from "cellwire/capture";
import { startInspector } from "cellwire/inspector";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Guard } from "../../../capture/inspector/guard.ts";
import { inspecting } from "./serve.ts";

const typing = { type: "text", text: "x" };
const NOBODY = 65534;

test(
  "a foreign Host, a foreign Origin and a cross-site request are refused, and nothing is typed",
  inspecting(async ({ post, get, inspector, data }) => {
    const foreign = [
      { Host: "site.example" },
      { Host: `localhost.site.example:${inspector.port}` },
      { Host: "127.0.0.1.site.example" },
      { Origin: "https://site.example" },
      { Origin: "http://127.0.0.1:1" },
      { Origin: "null" },
      { "Sec-Fetch-Site": "cross-site" },
      { "Sec-Fetch-Site": "same-site" },
    ];
    for (const headers of foreign) {
      const statuses = [(await post(typing, { headers })).status, (await get("/screenshot", { headers })).status];
      assert.equal(statuses, [403, 403], JSON.stringify(headers));
    }
    assert.is(data.name, "");
    const own = [
      { Host: "LocalHost:9" },
      { Host: "[::1]" },
      { Origin: inspector.url, "Sec-Fetch-Site": "same-origin" },
    ];
    for (const headers of own) await post(typing, { headers });
    assert.is(data.name, "xxx");
  }),
);

test(
  "options.hosts lets a further name in",
  inspecting(
    async ({ get }) => {
      assert.is((await get("/tree", { headers: { Host: "app.example:80" } })).status, 200);
      assert.is((await get("/tree", { headers: { Host: "other.example" } })).status, 403);
    },
    { hosts: ["App.example"] },
  ),
);

test(
  "no answer has a CORS header, and none can be framed",
  inspecting(async ({ get }) => {
    const preflight = { method: "OPTIONS", headers: { Origin: "https://site.example" } };
    for (const { headers } of [await get("/"), await get("/render"), await get("/x"), await get("/input", preflight)]) {
      assert.not.match(Object.keys(headers).join(), "access-control");
      assert.is(headers["x-frame-options"], "DENY");
      assert.match(headers["content-security-policy"], /default-src 'none'.*frame-ancestors 'none'/);
    }
  }),
);

test(
  "with a token, every request needs it, and only the page takes it in its address",
  inspecting(
    async ({ get, post, data }) => {
      const bearer = (token) => ({ headers: { Authorization: `Bearer ${token}` } });
      const refused = [await get("/"), await get("/tree?token=s3cret"), await post(typing, bearer("s3cre"))];
      assert.equal([...refused.map(({ status }) => status), data.name], [401, 401, 401, ""]);
      const admitted = [await get("/?token=s3cret"), await post(typing, bearer("s3cret"))];
      assert.equal([...admitted.map(({ status }) => status), data.name], [200, 200, "x"]);
    },
    { token: "s3cret" },
  ),
);

test("off loopback a token is always made, and an empty one is refused", () => {
  // The guard is made alone, as a test must not listen beyond this machine.
  const tokens = ["0.0.0.0", "::", "", "192.0.2.1", "127.example"].map(
    (host) => new Guard(host, { token: false }).token,
  );
  for (const token of tokens) assert.match(token, /^[\w-]{32}$/);
  assert.is(new Set(tokens).size, tokens.length);
  for (const host of ["localhost", "::1", "127.0.0.1"]) assert.is(new Guard(host, {}).token, undefined);
  assert.type(new Guard("localhost", { token: true }).token, "string");
  const { app } = new TestBackend().render(() => {});
  assert.throws(() => startInspector(app, 0, "127.0.0.1", { token: "" }), /not empty/);
});

test(
  "another user's account is refused where the system says who connects",
  inspecting(async ({ inspector, post, data }) => {
    const { geteuid } = process;
    let status: number;
    if (geteuid?.() === 0) {
      const client = `process.setuid(${NOBODY}); console.log((await fetch("${inspector.url}/input", { method: "POST", body: '${JSON.stringify(typing)}' })).status + "")`;
      status = Number((await promisify(execFile)(process.execPath, ["--input-type=module", "-e", client])).stdout);
    } else {
      // Only root can become someone else, so here it is the server that is told that it is.
      process.geteuid = () => geteuid() + 1;
      ({ status } = await post(typing).finally(() => Object.assign(process, { geteuid })));
    }
    assert.equal([status, data.name], process.platform === "linux" ? [403, ""] : [200, "x"]);
  }),
);

test(
  "a client that has gone before it can be identified is not taken for root",
  inspecting(async ({ inspector, post, data }) => {
    const body = JSON.stringify(typing);
    const request = `POST /input HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    const client = `require("net").connect(${inspector.port}, "127.0.0.1").write(${JSON.stringify(request)}, () => process.exit())`;
    // The server is blocked until the client has exited.
    execFileSync(process.execPath, ["-e", client]);
    for (const text of "ab") await post({ type: "text", text });
    assert.is(process.platform === "linux" ? data.name : data.name.replace("x", ""), "ab");
  }),
);

test.run();
