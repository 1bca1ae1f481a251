// The one notice, which floats over the page so that it is on screen however that is scrolled.
import { button, element } from "./dom.ts";
import { messageOf, sentence } from "./words.ts";

interface Remedy {
  label: string;
  act: () => void;
}

/** With no message, takes the notice away. */
export function tell(message = "", remedy?: Remedy): void {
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

/** A message that starts with a file's name and a place in it keeps that spelling. */
export function explain(error: unknown): string {
  const message = messageOf(error);
  return /^[^:]*:/.test(message) ? message : sentence(message);
}

export const complain = (error: unknown) => tell(explain(error));
