// Each part of the page sets itself up when it is imported.
import "./controls/answers.ts";
import "./controls/gestures.ts";
import "./controls/heading.ts";
import "./controls/keys.ts";
import "./controls/overlay.ts";
import "./controls/progress.ts";
import "./controls/rules.ts";
import "./controls/transport.ts";
import "./files/cases.ts";
import "./files/generator.ts";
import "./files/level_list.ts";
import "./view/legend.ts";
import { element } from "./dom.ts";
import { openSample } from "./files/gallery.ts";
import { resume } from "./files/library.ts";
import { openAddress } from "./files/sharing.ts";
import { complain, tell } from "./notice.ts";
import { about, editor } from "./session.ts";

element("version").textContent = about.version;
editor.changes.on(() => tell());
for (const closer of document.querySelectorAll<HTMLElement>("[data-close]")) {
  closer.onclick = () => closer.closest("dialog")?.close();
}
// An invalid field cannot say so while it is folded away.
const unfold = ({ target }: Event) =>
  (target as Element).closest("details")?.setAttribute("open", "");
addEventListener("invalid", unfold, { capture: true });

const sample = await resume();
if (sample !== null) await openSample(sample).catch(complain);
await openAddress().catch(complain);
addEventListener("hashchange", () => void openAddress().catch(complain));
document.body.ariaBusy = "false";
