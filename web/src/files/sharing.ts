// Levels going out, as files and links, and a link in the page's own address.
import { button, dialog, element, input, make } from "../dom.ts";
import { agrees, explain, tell } from "../notice.ts";
import { clerk, editor } from "../session.ts";
import * as library from "./library.ts";
import { fragmentIn, fragmentOf, linkedBy } from "./link.ts";
import { open } from "./opening.ts";
import { textSource } from "./reading.ts";

/** Those of the formats that are read. A file is saved as plain text, so it loses them. */
const endings = /\.(txt|text|md|in|csv|tsv|json|xml|map|png|tmx|tmj|ldtkl?)$/i;
/** In characters. A file's name may have 255 bytes, and past that a browser saves nothing. */
const longestName = 60;

const pageAddress = () => location.href.replace(/#.*/, "");

async function textOf(): Promise<string> {
  const comments = editor.draft.comments.map((line) => `${line}\n`).join("");
  return comments + (await clerk.ask("text", editor.level));
}

function fileNameFor(name: string): string {
  const stem = name.replace(endings, "").replace(/[^\p{L}\p{M}\p{N} ._-]+/gu, "");
  const short = Array.from(stem.replace(/ +/g, " ")).slice(0, longestName).join("");
  return `${short.replace(/^[. ]+|[. ]+$/g, "") || "level"}.txt`;
}

/** Plain text holds only what is in force. */
async function mayLeaveOut(holder: string, verb: string) {
  const { setAside } = editor;
  const question = `A ${holder} leaves out what is set aside: ${setAside}. The level here keeps it.`;
  return setAside === "" || agrees(question, `${verb} without it`);
}

async function save(): Promise<void> {
  const text = await textOf();
  const link = make("a", { download: fileNameFor(editor.draft.name) });
  if (!(await mayLeaveOut("file", "Save"))) return;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  URL.revokeObjectURL(link.href);
}

async function share(): Promise<void> {
  const { name, input: judges, origin } = editor.draft;
  // A judge's input goes as it came, until it is edited, so that its answer goes with it.
  const file = (origin && judges) ?? textSource(name, await textOf());
  input("link").value = pageAddress() + (await fragmentOf({ name, ...file }));
  if (!(await mayLeaveOut("link", "Share"))) return;
  element("copied").textContent = "";
  dialog("share-dialog").showModal();
  input("link").select();
}

export async function openAddress(): Promise<void> {
  const fragment = fragmentIn(location.href.replace(/^[^#]*/, "page://"));
  if (!fragment) return;
  // Or each reload would bring the level in again.
  history.replaceState(null, "", pageAddress());
  const offer = library.wayBack();
  if (await open(await linkedBy(fragment))) {
    offer("This level came with the link. Your own work is still here.");
  }
}

const failure = (outcome: string) => (error: unknown) => tell(`${outcome} ${explain(error)}`);
button("save").onclick = () => save().catch(failure("Nothing was saved."));
button("share").onclick = () => share().catch(failure("No link was made."));
button("copy").onclick = () =>
  navigator.clipboard.writeText(input("link").value).then(
    () => (element("copied").textContent = "Copied."),
    () => (element("copied").textContent = "The browser would not allow it; copy it by hand."),
  );
