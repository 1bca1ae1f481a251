// Levels coming in: typed, pasted, picked, dropped or linked.
import { button, byId, dialog, element, input, isAimedAt, select, textFields } from "../dom.ts";
import { complain, explain, tell } from "../notice.ts";
import { about } from "../session.ts";
import { listed } from "../words.ts";
import * as library from "./library.ts";
import { fragmentIn, linkedBy } from "./link.ts";
import { fileSource, readDraft, type Source, textSource, UnknownInput } from "./reading.ts";

/** A text box takes seconds to lay out much more than this, so such text goes past it. */
const mostTyped = 50_000;

/** Starts a new level. Rejects a bad file. */
export async function open(source: Source): Promise<boolean> {
  const read = await readDraft(source);
  if (!read) return false;
  library.start(read.draft, source.isSample);
  if (read.notes) tell(read.notes);
  return true;
}

/** Of examples that were copied whole from LeetCode, the inputs alone, each on the line that it had. */
const withoutOutputs = (text: string) =>
  /^\s*Input:\s*\w+\s*=/m.test(text.slice(0, mostTyped))
    ? text.replace(/(^|Output:)[^]*?(?=Input:|$)/g, (rest) => rest.replace(/.+/g, ""))
    : text;

async function pastedSource(text: string): Promise<Source> {
  const fragment = fragmentIn(text);
  return fragment ? linkedBy(fragment) : textSource("Pasted text", withoutOutputs(text));
}

/** It must be called during the event, after which the data is gone. */
function sourceIn(data: DataTransfer | null): Promise<Source> | undefined {
  const text = data?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of its cells beside their text.
  if (data && data.files.length > 0 && !text.includes("\n")) return fileSource([...data.files]);
  return text ? pastedSource(text) : undefined;
}

const problemOptions = (problems: UnknownInput["problems"]) =>
  problems.map(({ id, title }) => new Option(`${id}: ${title}`, id));

const box = byId("text", HTMLTextAreaElement);
const problem = select("problem");
let held: Source | undefined; // Kept so that it can be tried again as another problem.

const forgetError = () => (element("open-error").textContent = "");
const hold = (source?: Source) => {
  held = source;
  element("held").textContent = source ? `${source.name}, ${source.bytes.length} bytes` : "";
  forgetError();
  offer([]);
};
const offer = (problems: UnknownInput["problems"]) => {
  const { value } = problem;
  element("fitting").replaceChildren(...problemOptions(problems));
  element("fitting").hidden = problems.length === 0;
  problem.value = value;
};
const showError = (error: unknown) => {
  element("open-error").textContent = explain(error);
  if (!(error instanceof UnknownInput)) return;
  const ids = error.problems.map(({ id }) => id);
  const which = ids.length > 0 ? `It fits ${listed(ids)}.` : "Or it may be of another kind.";
  element("open-error").append(`\n${which} Say which under “Read it as”.`);
  offer(error.problems);
  problem.focus();
};
const tryOpening = async (coming?: Promise<Source>) => {
  try {
    if (coming) {
      box.value = "";
      hold(await coming);
    }
    const source = held ?? (await pastedSource(box.value));
    const { value } = problem;
    const chosen = value === "map" ? { isMap: true } : value ? { problem: value } : {};
    if (await open({ ...source, ...chosen })) dialog("open-dialog").close();
  } catch (error) {
    showError(error);
  }
};

button("open").onclick = () => {
  hold();
  problem.value = "";
  dialog("open-dialog").showModal();
  box.select();
};
button("open-it").onclick = () => tryOpening();
box.oninput = () => hold();
problem.onchange = forgetError;
box.onpaste = (event) => {
  const { clipboardData: data } = event;
  const { length } = data?.getData("text/plain") ?? "";
  if (length > 0 && length <= mostTyped) return;
  event.preventDefault();
  void tryOpening(sourceIn(data));
};
input("file").onchange = () => {
  void tryOpening(fileSource([...(input("file").files ?? [])]));
  input("file").value = "";
};

/** Shows the dialog for an input that needs it. */
async function openOrAsk(source: Source): Promise<void> {
  await open(source).catch((error: unknown) => {
    if (!(error instanceof UnknownInput)) throw error;
    button("open").click();
    box.value = source.bytes.length <= mostTyped ? new TextDecoder().decode(source.bytes) : "";
    hold(source);
    showError(error);
  });
}

element("problems").append(...problemOptions(about.problems));

const take = (event: Event, data: DataTransfer | null) => {
  const coming = sourceIn(data);
  if (!coming) return;
  event.preventDefault();
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  coming.then(openOrAsk).catch(complain);
};
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  const isALine = text !== "" && !text.includes("\n") && !fragmentIn(text);
  const fits = isAimedAt(event, "[type=number]") ? Number.isFinite(Number(text)) : true;
  const isForAField = isALine && fits && isAimedAt(event, textFields);
  if (!isForAField && !document.querySelector("dialog[open]")) take(event, event.clipboardData);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const isForAField = isAimedAt(event, textFields) && event.dataTransfer?.files.length === 0;
  if (!isForAField && !isAimedAt(event, "[type=file]")) take(event, event.dataTransfer);
});
