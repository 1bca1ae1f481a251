// The one notice, which floats over the page so that it is on screen however that is scrolled, and
// the one question.
import { button, dialog, element } from "./dom.ts";
import { messageOf, sentence } from "./words.ts";

/** With no message, takes the notice away. */
export function tell(message = "", remedy?: { label: string; act: () => void }): void {
  element("notice").textContent = message;
  element("toast").hidden = message === "";
  button("remedy").hidden = !remedy;
  button("remedy").textContent = remedy?.label ?? "";
  button("remedy").onclick = () => {
    tell();
    remedy?.act();
  };
  button("dismiss").onclick = () => tell();
}

/** Asks before something is lost. */
export function agrees(question: string, action: string): Promise<boolean> {
  const sheet = dialog("question-dialog");
  element("question").textContent = question;
  button("agree").textContent = action;
  sheet.showModal();
  return new Promise((resolve) => {
    sheet.onclose = () => resolve(false);
    button("agree").onclick = () => {
      resolve(true);
      sheet.close();
    };
  });
}

/** A message that starts with a file's name and a place in it keeps that spelling. */
export function explain(error: unknown): string {
  const message = messageOf(error);
  return /^[^:]*:/.test(message) ? message : sentence(message);
}

export const complain = (error: unknown) => tell(explain(error));
