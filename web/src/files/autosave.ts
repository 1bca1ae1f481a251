import { element } from "../dom.ts";
import { runLatest } from "../latest.ts";
import type { Editor } from "../level/editor.ts";
import { tell } from "../notice.ts";
import { keep } from "./storage.ts";

const warning = "This browser cannot keep your work, so use Save before you leave.";

/** Keeps the work after each change. While the latest is not kept, leaving the page asks first. */
export function setUpAutosave(editor: Editor): void {
  const status = element("kept");
  let kept = editor.work;
  let hasWarned = false;

  const save = runLatest(async () => {
    // Cells change in place, and half a stroke has no step in the history yet.
    if (editor.isInStroke) return;
    const { work } = editor;
    try {
      await keep(work);
      kept = work;
      if (editor.work === work) status.textContent = "Your work is kept in this browser.";
    } catch {
      status.textContent = warning;
      if (!hasWarned) tell(warning);
      hasWarned = true;
    }
  });
  editor.changes.on(({ stroke }) => {
    if (stroke || editor.work === kept) return;
    if (status.textContent !== warning) status.textContent = "Keeping your work…";
    save();
  });
  addEventListener("beforeunload", (event) => {
    if (editor.work !== kept) event.preventDefault();
  });
}
