import { readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const INSTALLED = ["emscripten", "libfmt-dev", "libtomlplusplus-dev", "nlohmann-json3-dev"];
const SOURCES = fileURLToPath(new URL("../build-wasm/sources", import.meta.url));

async function notice(name: string, folder: string): Promise<string> {
  return `==== ${name}\n\n${await readFile(`${folder}/copyright`, "utf8")}`;
}

/** The licences of the libraries that scripts/wasm compiles into the WebAssembly. */
export async function notices(): Promise<string> {
  const all = [
    ...INSTALLED.map((name) => notice(name, `/usr/share/doc/${name}`)),
    ...(await readdir(SOURCES)).map((name) => notice(name, `${SOURCES}/${name}/debian`)),
  ];
  return (await Promise.all(all)).join("\n");
}
