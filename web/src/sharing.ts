// Levels going out, as files and links, and coming back in from links.
import { button, dialog, element, input, make } from "./dom.ts";
import { fragmentOf, holdsLevel, levelOf } from "./link.ts";
import { complain, type Session } from "./session.ts";

async function save(session: Session): Promise<void> {
  const link = make("a");
  link.href = URL.createObjectURL(await session.levelFile());
  link.download = "level.txt";
  link.click();
  URL.revokeObjectURL(link.href);
}

async function share(session: Session): Promise<void> {
  history.replaceState(null, "", await fragmentOf(await session.levelFile()));
  input("link").value = location.href;
  element("copied").textContent = "";
  dialog("share-dialog").showModal();
  input("link").select();
}

function copyLink(): void {
  navigator.clipboard.writeText(input("link").value).then(
    () => (element("copied").textContent = "Copied."),
    () => (element("copied").textContent = "The browser would not allow it; copy it by hand."),
  );
}

export async function openLink(session: Session): Promise<void> {
  if (!holdsLevel(location.hash)) return;
  await session.open({ name: "Shared level", file: await levelOf(location.hash) });
}

export function setUpSharing(session: Session): void {
  button("save").onclick = () => save(session).catch(complain);
  button("share").onclick = () => share(session).catch(complain);
  button("copy").onclick = copyLink;
  addEventListener("hashchange", () => void openLink(session).catch(complain));
}
