import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inCheckout } from "./command.ts";

for (const page of [inCheckout("docs/javascript.md"), "node_modules/waygrid/README.md"]) {
  test(`the examples in ${page} print what their comments say, under plain Node`, () => {
    const blocks = readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms);
    const input = [...blocks].map((block) => block[1]).join("");
    const expected = [...input.matchAll(/^console\.log.* \/\/ (.*\n)/gm)].map((line) => line[1]);
    const printed = execFileSync("node", ["--input-type=module"], { input, encoding: "utf8" });
    assert.ok(expected.length > 0);
    assert.equal(printed, expected.join(""));
  });
}
