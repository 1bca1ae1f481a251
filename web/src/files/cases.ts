// The choice among the cases of a judge's input.
import { select } from "../dom.ts";
import { complain } from "../notice.ts";
import { editor } from "../session.ts";
import * as library from "./library.ts";
import { readDraft } from "./reading.ts";

const cases = select("case");
const choose = async (index: number) => {
  const { draft, future } = editor.work;
  const read = draft.input && (await readDraft({ name: draft.name, ...draft.input, index }));
  if (!read) return;
  // The input holds every case, so only a level that was drawn on needs to be left as it is.
  const isUntouched =
    draft.origin && draft === editor.draft && future.every((step) => step.draft.origin);
  if (isUntouched) editor.replace("the change of case", read.draft);
  else library.start(read.draft);
};
cases.onchange = () => choose(cases.selectedIndex).catch(complain);
editor.changes.on(() => {
  const { count = 0, index = 0 } = editor.draft.input ?? {};
  cases.hidden = count < 2;
  while (cases.length < count) cases.add(new Option(`Case ${cases.length + 1}`));
  cases.length = count;
  cases.selectedIndex = index;
});
