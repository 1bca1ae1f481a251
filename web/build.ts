// Folds the page, its style, its code and the engine into one file.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { build, type BuildOptions } from "esbuild";
import { notices } from "../js/notices.ts";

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

// The worker is given its WebAssembly, so the package never looks for that beside its own code.
const worker = await bundle("src/engine/worker.ts", { define: { "import.meta.url": '""' } });
const script = await bundle("src/main.ts", {
  format: "esm",
  alias: { "engine-binary": "../build-wasm/editor.wasm" },
  define: { WORKER_SOURCE: JSON.stringify(worker) },
});
const style = await bundle("style/page.css");

const storeLicence = await readFile("../node_modules/idb-keyval/LICENCE", "utf8");
const licences = `${await notices()}\n==== idb-keyval\n\n${storeLicence}`;

const page = (await readFile("index.html", "utf8"))
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script type="module">${script}</script>`)
  .replace("<!-- licences -->", () => `<script type="text/plain">\n${licences}</script>`);
await mkdir(folder, { recursive: true });
await writeFile(`${folder}/playground.html`, page);
