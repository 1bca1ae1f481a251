export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

export const element = (id: string) => byId(id, HTMLElement);
export const button = (id: string) => byId(id, HTMLButtonElement);
export const input = (id: string) => byId(id, HTMLInputElement);
export const select = (id: string) => byId(id, HTMLSelectElement);
export const dialog = (id: string) => byId(id, HTMLDialogElement);

/** A new element. Strings among its children are text, whatever they hold. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return Object.assign(made, properties);
}

export const contextOf = (canvas: HTMLCanvasElement) =>
  canvas.getContext("2d") as CanvasRenderingContext2D;

/** A control on a line with its label. */
export const field = (...children: (Node | string)[]) =>
  make("label", { className: "field" }, ...children);

/** Whether an event is aimed within an element that matches. */
export const isAimedAt = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

/** Where typing is meant as text. */
export const textFields = "textarea, [type=text], [type=number], [contenteditable]";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Canvas pixels for each CSS pixel. More than two would cost more than they show. */
export const density = () => Math.min(devicePixelRatio, 2);
