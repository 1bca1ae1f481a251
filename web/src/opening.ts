// Levels coming in: typed, pasted, picked or dropped.
import { button, byId, dialog, element, input, isForAField, select } from "./dom.ts";
import type { About } from "./protocol.ts";
import { complain, type Session, type Source } from "./session.ts";
import { messageOf } from "./words.ts";

/** A text box takes seconds to lay out much more than this, so such text goes past it. */
const mostTyped = 50_000;

const pasted = (text: string): Source => ({ name: "Pasted text", file: new Blob([text]) });
const picked = (file: File): Source => ({ name: file.name, file });

function setUpDialog(session: Session): void {
  const box = byId("text", HTMLTextAreaElement);
  const problem = select("problem");
  let held: Source | undefined; // Kept so that it can be tried again as another problem.

  const open = async () => {
    try {
      await session.open({ ...(held ?? pasted(box.value)), problem: problem.value });
      dialog("open-dialog").close();
    } catch (error) {
      element("open-error").textContent = messageOf(error);
    }
  };
  const hold = (source?: Source) => {
    held = source;
    element("held").textContent = source ? `${source.name}, ${source.file.size} bytes` : "";
    if (!source) return;
    box.value = "";
    void open();
  };

  button("open").onclick = () => {
    element("open-error").textContent = "";
    dialog("open-dialog").showModal();
    box.select();
  };
  button("open-it").onclick = open;
  box.oninput = () => hold();
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= mostTyped) return;
    event.preventDefault();
    hold(pasted(text));
  };
  input("file").onchange = () => {
    const file = input("file").files?.[0];
    if (file) hold(picked(file));
    input("file").value = "";
  };
}

function setUpCases(session: Session): void {
  const cases = select("case");
  cases.onchange = () => session.send({ kind: "case", index: cases.selectedIndex });
  session.onState((state) => {
    cases.hidden = state.cases < 2;
    while (cases.length < state.cases) cases.add(new Option(`Case ${cases.length + 1}`));
  });
}

export function setUpOpening(session: Session, { problems }: About): void {
  select("problem").append(...problems.map(({ id, title }) => new Option(`${id}: ${title}`, id)));
  setUpDialog(session);
  setUpCases(session);

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isForAField(event)) session.open(pasted(text)).catch(complain);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    dialog("open-dialog").close();
    session.open(picked(file)).catch(complain);
  });
}
