// Levels going out, as files and links, and the link in the page's own address.
import { button, dialog, element, input, make } from "../dom.ts";
import { complain, tell } from "../notice.ts";
import type { Session } from "../session.ts";
import { fragmentIn, fragmentOf, type Linked } from "./link.ts";
import { linkSource, open } from "./opening.ts";

async function textOf({ clerk, editor, level }: Session): Promise<string> {
  const comments = editor.draft.comments.map((line) => `${line}\n`).join("");
  return comments + (await clerk.ask("text", level));
}

/** A judge's input goes as it came, until it is edited, so that its answer goes with it. */
async function linked(session: Session): Promise<Linked> {
  const { input, origin } = session.editor.draft;
  if (input && origin) return input;
  return { bytes: new TextEncoder().encode(await textOf(session)), problem: "", index: 0 };
}

/** A file of another format is saved as plain text, so it changes its ending. */
function fileNameFor(name: string): string {
  const stem = name.replace(/\.[a-z]{2,5}$/i, "").replace(/[^\p{L}\p{N} ._-]+/gu, "");
  return `${stem.replace(/^[. ]+|[. ]+$/g, "").slice(0, 100) || "level"}.txt`;
}

const leftOut = () => (element("aside").textContent ? "What is set aside is left out of it." : "");

async function save(session: Session): Promise<void> {
  const text = await textOf(session);
  const link = make("a");
  link.download = fileNameFor(session.editor.draft.name);
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  URL.revokeObjectURL(link.href);
  if (leftOut()) tell(`Saved as ${link.download}. ${leftOut()}`);
}

async function share(session: Session): Promise<void> {
  history.replaceState(null, "", await fragmentOf(await linked(session)));
  input("link").value = location.href;
  element("copied").textContent = leftOut();
  dialog("share-dialog").showModal();
  input("link").select();
}

function copyLink(): void {
  navigator.clipboard.writeText(input("link").value).then(
    () => (element("copied").textContent = "Copied."),
    () => (element("copied").textContent = "The browser would not allow it; copy it by hand."),
  );
}

/** Whether the address holds the level that is here already, as on a reload after sharing. */
async function isHere(session: Session, { bytes, index }: Partial<Linked>): Promise<boolean> {
  const own = await linked(session);
  return (
    own.index === index &&
    own.bytes.length === bytes?.length &&
    own.bytes.every((byte, at) => byte === bytes[at])
  );
}

export async function openAddress(session: Session): Promise<void> {
  const { editor } = session;
  const fragment = fragmentIn(location.hash);
  if (!fragment) return;
  const source = await linkSource(fragment);
  const hadWork = editor.work.past.length + editor.work.future.length > 0;
  if ((await isHere(session, source)) || !(await open(session, source)) || !hadWork) return;
  const remedy = { label: "Go back to it", act: () => editor.travel("past") };
  tell("This level came with the link. Your own work is still here.", remedy);
}

export function setUpSharing(session: Session): void {
  button("save").onclick = () => save(session).catch(complain);
  button("share").onclick = () => share(session).catch(complain);
  button("copy").onclick = copyLink;
  addEventListener("hashchange", () => void openAddress(session).catch(complain));
  // Any change takes the link out of the address, or a reload would bring its level back.
  session.editor.changes.on(() => {
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  });
}
