// From a file to a draft.
import type { ReadOptions } from "waygrid/editor";
import { aboutIn, type Draft } from "../level/draft.ts";
import { explain } from "../notice.ts";
import { type about, clerk } from "../session.ts";
import { sentence } from "../words.ts";
import { askFor, namedBytes, read, type Request } from "./legend_dialog.ts";

export interface Source {
  /** Stands for the file in messages, and heads the page. */
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  about?: string;
  isSample?: boolean;
  problem?: string;
  /** It is no judge's input, however much it looks like one. */
  isMap?: boolean;
  /** Which of its cases. */
  index?: number;
  /** Those that came with it, which it may link to. */
  files?: ReadOptions["files"];
}

/** A larger input would take too long to try as each problem's. */
const mostTriedBytes = 2 ** 18;
/** The endings of files that a map links to. */
const linkedFile = /\.(tsx|tsj|tx|tj|tiled-project|ldtkl)$/i;

export const textSource = (name: string, text: string): Source => ({
  name,
  bytes: new TextEncoder().encode(text),
});

/** The map among them, with the rest beside it. */
export async function fileSource(files: File[]): Promise<Source> {
  const rank = (file: File) =>
    linkedFile.test(file.name) ? 1 : file.type.startsWith("image/") ? 2 : 0;
  const [map, ...rest] = await Promise.all(
    files.toSorted((one, other) => rank(one) - rank(other)).map(namedBytes),
  );
  if (!map) throw new Error("There is no file to open.");
  return { name: map[0], bytes: map[1], files: Object.fromEntries(rest) };
}

/** Text that is most likely a judge's input, but mistyped, or of a problem that must be named. */
export class UnknownInput extends Error {
  constructor(
    message: string,
    readonly problems: typeof about.problems,
  ) {
    super(message);
  }
}

/** A legend for a judge's input would leave out its rules, so none is asked for unless wanted. */
async function firstReading(file: Omit<Request, "reading">): Promise<Request> {
  const { bytes, options } = file;
  const isSmall = bytes.length <= mostTriedBytes;
  const fitting = async () =>
    isSmall && !options.problem ? clerk.ask("problemsThatRead", bytes) : [];
  const top = new TextDecoder().decode(bytes.subarray(0, 100));
  const request = await read(file).catch(async (error: unknown) => {
    const problems = await fitting();
    const isLikely = problems.length > 0 || (!isSmall && /^\s*\d+(\s+\d+)*\s/.test(top));
    throw isLikely ? new UnknownInput(explain(error), problems) : error;
  });
  const { needs, format, position, why } = request.reading;
  const isACall = /^\s*\w+\s*=\s*\[/.test(top);
  if (needs !== "legend" || (format !== "a judge's input" && !isACall)) return request;
  const problems = await fitting();
  if (isACall && problems.length === 0) return request;
  const place = [position?.file, position?.line, position?.column].filter(Boolean).join(":");
  throw new UnknownInput(`${place}: ${why}`, problems);
}

/** Asks the user for whatever the file does not say. Gives null if they cancel. */
export async function readDraft(source: Source): Promise<{ draft: Draft; notes: string } | null> {
  const { name, bytes, problem = "", index = 0, files } = source;
  const file = { bytes, index, options: { name, problem, files } };
  let request: Request | null = await (source.isMap ? read(file) : firstReading(file));
  const isOpen = ({ reading, options }: Request) =>
    reading.needs !== null || (reading.choices.length > 0 && !options.legend);
  while (request && isOpen(request)) request = await askFor(request);
  if (!request) return null;
  const { found, format, comments, count, notes } = request.reading;
  if (!found) throw new Error(`${name} has no case ${index + 1}.`);
  const draft: Draft = {
    ...found.level,
    name,
    about: source.about ?? aboutIn(comments),
    comments,
    input: found.judge && { bytes, problem, index, count },
    origin: { format, judge: found.judge },
  };
  return { draft, notes: notes.map(sentence).join("\n") };
}
