// Runs the engine away from the page, and answers questions in the order that they came.
import wasmBinary from "engine-binary";
import load from "engine-module";
import type { Answer, Question } from "./protocol.ts";

const loading = load({ wasmBinary }).then(({ Workbench }) => new Workbench());

async function answer({ request, file }: Question): Promise<void> {
  const workbench = await loading;
  const bytes = new Uint8Array(file ? await file.arrayBuffer() : new ArrayBuffer(0));
  const found = JSON.parse(workbench.ask(JSON.stringify(request), bytes)) as Answer;
  if ("reply" in found && (request.kind === "draw" || request.kind === "icons")) {
    const pixels = new Uint8ClampedArray(workbench.pixels());
    postMessage({ reply: { ...(found.reply as object), pixels } }, { transfer: [pixels.buffer] });
  } else {
    postMessage(found);
  }
}

let queue = Promise.resolve();
onmessage = ({ data }: MessageEvent<Question>) => {
  queue = queue
    .then(() => answer(data))
    .catch((error: unknown) => postMessage({ error: String(error) } satisfies Answer));
};
