// Folds the page, its style, its code and the engine into one file.
import { readFile, writeFile } from "node:fs/promises";
import { build, type BuildOptions } from "esbuild";

const folder = "../build-web";

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".wasm": "binary", ".txt": "text" },
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const worker = await bundle("src/worker.ts", {
  alias: { "engine-module": `${folder}/engine.js`, "engine-binary": `${folder}/engine.wasm` },
});
const script = await bundle("src/main.ts", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const style = await bundle("style.css");

const page = (await readFile("index.html", "utf8"))
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script>${script}</script>`);
await writeFile(`${folder}/playground.html`, page);
