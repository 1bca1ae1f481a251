// Asks what a file does not say: what its symbols mean, which level is meant, or a linked file.
import type { Advice, ReadOptions } from "waygrid/editor";
import { dialog, element, field, make } from "../dom.ts";
import type { AnswerTo } from "../engine/worker.ts";
import { explain } from "../notice.ts";
import { clerk } from "../session.ts";
import { listed } from "../words.ts";
import { legendForm } from "./legend_form.ts";

export interface Request {
  bytes: Uint8Array<ArrayBuffer>;
  /** Which of its cases. */
  index: number;
  /** Those given so far, and what came of them. */
  options: ReadOptions;
  reading: AnswerTo<"read">;
}

export async function read(file: Omit<Request, "reading">, added?: ReadOptions): Promise<Request> {
  const options = { ...file.options, ...added };
  return { ...file, options, reading: await clerk.ask("read", file.bytes, options, file.index) };
}

/** A dialog's text and controls, and the options that those add. */
export interface Form {
  prompt: string;
  controls: HTMLElement[];
  answer: () => ReadOptions | Promise<ReadOptions>;
}

export const namedBytes = async (file: File) =>
  [file.name, new Uint8Array(await file.arrayBuffer())] as const;

function levelForm({ reading }: Request): Form {
  const choice = make("select", {}, ...reading.choices.map((name) => new Option(name, name)));
  return {
    prompt: "This project has several levels.",
    controls: [field("Level", choice)],
    answer: () => ({ level: choice.value }),
  };
}

function filesForm({ reading, options }: Request): Form {
  const picker = make("input", { type: "file", multiple: true, required: true });
  return {
    prompt: `It links to ${listed(reading.choices)}, which a page cannot fetch by itself.`,
    controls: [field("Choose it", picker)],
    async answer() {
      const picked = await Promise.all([...(picker.files ?? [])].map(namedBytes));
      return { files: { ...options.files, ...Object.fromEntries(picked) } };
    },
  };
}

/** A button for each way to go on that leaves nothing to fill in. */
function shortcuts({ reading, options }: Request, submit: (answer: Form["answer"]) => unknown) {
  const isWhole = ({ choices, options }: Advice) =>
    choices.length === 0 && options.every(({ value }) => !value.endsWith("?"));
  const added = ({ name, value }: Advice["options"][number]) =>
    [name, name === "legend" ? [...((options.legend ?? []) as string[]), value] : true] as const;
  return reading.advice.filter(isWhole).map((advice) => {
    const onclick = () => submit(() => Object.fromEntries(advice.options.map(added)));
    return make("button", { type: "button", onclick }, `Or ${advice.purpose}`);
  });
}

const forms = { legend: legendForm, level: levelForm, files: filesForm };

/** The dialog stays, and says why, until the answers help. Gives null if it is cancelled. */
export async function askFor(request: Request): Promise<Request | null> {
  const sheet = dialog("legend-dialog");
  const { prompt, controls, answer } = await forms[request.reading.needs ?? "legend"](request);
  let given: Request | null = null;
  const submit = async (added: Form["answer"]) => {
    try {
      const next = await read(request, await added());
      const { needs, why } = next.reading;
      if (needs && why === request.reading.why) throw new Error(why);
      given = next;
      sheet.close();
    } catch (error) {
      element("legend-error").textContent = explain(error);
    }
  };
  element("legend-title").textContent = `Open ${request.options.name ?? ""}`;
  element("legend-prompt").textContent = prompt;
  element("legend-rows").replaceChildren(...controls, ...shortcuts(request, submit));
  element("legend-error").textContent = "";
  element("legend-form").onsubmit = (event) => {
    event.preventDefault();
    void submit(answer);
  };
  sheet.showModal();
  return new Promise((resolve) => (sheet.onclose = () => resolve(given)));
}
