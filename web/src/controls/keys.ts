// Shortcuts. A key works the control whose `aria-keyshortcuts` names it, wherever the focus is,
// unless the control that has the focus has its own use for the key.
import { isAimedAt, textFields } from "../dom.ts";
import { isPlaying } from "../session.ts";

/**
 * As in `control+shift+z`, `h` or `arrowup`. Neither Caps Lock nor Shift alone makes a difference, and
 * a letter of another alphabet goes by its place on the keyboard.
 */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const typed = /^[^\P{L}\p{sc=Latin}]$/u.test(key) ? code.replace("Key", "") : key;
  const name = typed === "+" ? "plus" : typed.toLowerCase();
  return ctrlKey || metaKey ? `control+${shiftKey ? "shift+" : ""}${name}` : name;
}

function isTaken(event: KeyboardEvent): boolean {
  if (event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return true;
  if (event.ctrlKey || event.metaKey) return isAimedAt(event, "[contenteditable]");
  const movesWithin = event.key.length > 1 && isAimedAt(event, "[type=range], [type=radio]");
  return movesWithin || (isAimedAt(event, `select, ${textFields}`) && !isStrayLetter(event));
}

/** A list that keeps the focus after a choice would take a shortcut for the next choice. */
const isStrayLetter = (event: KeyboardEvent) =>
  /^\S$/u.test(event.key) && isAimedAt(event, "#gallery, #overlay, #case");

addEventListener("keypress", (event) => {
  if (isStrayLetter(event)) event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (isTaken(event)) return;
  const otherMode = isPlaying.value ? ".when-editing" : ".when-playing";
  const control = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")]
    .filter((each) => !each.closest(otherMode))
    .find((each) => each.ariaKeyShortcuts?.toLowerCase().split(" ").includes(nameOf(event)));
  if (!control) return;
  event.preventDefault();
  // Even one that is greyed out, as Undo is during a level's first stroke.
  if (control instanceof HTMLButtonElement) control.onclick?.(new PointerEvent("click"));
  else control.click();
});
