import { Board } from "./board.ts";
import { element } from "./dom.ts";
import { firstLevel, setUpGallery } from "./gallery.ts";
import { setUpGame } from "./game.ts";
import { setUpGenerator } from "./generator.ts";
import { Legend } from "./legend.ts";
import { setUpOpening } from "./opening.ts";
import { setUpPainting } from "./painting.ts";
import { setUpReplay } from "./replay.ts";
import { setUpReport } from "./report.ts";
import { complain, Session } from "./session.ts";
import { setUpSettings } from "./settings.ts";
import { openLink, setUpSharing } from "./sharing.ts";

async function start(): Promise<void> {
  const session = new Session();
  const about = await session.engine.ask({ kind: "about" });
  const board = new Board(session, new Legend(session.engine));
  element("version").textContent = about.version;
  setUpPainting(session, board);
  setUpReplay(session, board);
  setUpGame(session, board);
  setUpSettings(session, about);
  setUpReport(session);
  setUpGallery(session);
  setUpOpening(session, about);
  setUpGenerator(session, about);
  setUpSharing(session);
  for (const closer of document.querySelectorAll<HTMLElement>("[data-close]")) {
    closer.onclick = () => closer.closest("dialog")?.close();
  }
  try {
    await openLink(session);
  } finally {
    if (!session.state) await session.open(firstLevel);
  }
}

start().catch(complain);
