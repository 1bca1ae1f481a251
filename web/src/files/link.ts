// A level in a link's fragment. Links are kept for ever: a new format needs a new prefix, and every
// older one must go on opening, as those in tests/cli/first_release show.
//
//   #v1=DATA   the level's plain text or a judge's input, compressed by zlib, in base64url without
//              padding. `&as=PROBLEM` may follow, and `&case=N` counted from 1.

/** A file's contents, and how to read them. */
export interface Linked {
  bytes: Uint8Array<ArrayBuffer>;
  problem: string;
  index: number;
}

const prefix = "#v1=";
/** Browsers refuse addresses that are much longer. */
const longestFragment = 1_000_000;
/** More than the text of any map that the page takes. */
const mostBytes = 64 * 2 ** 20;

/** The fragment of a link to a level, if that is all that the text is. */
export const fragmentIn = (text: string) => /^\s*[^\s#]*(#v\d+=\S*)\s*$/.exec(text)?.[1];

export async function fragmentOf({ bytes: level, problem, index }: Linked): Promise<string> {
  const packed = new Blob([level]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > longestFragment) {
    throw new Error("This level is too large for a link. Save it as a file instead.");
  }
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const as = problem ? `&as=${encodeURIComponent(problem)}` : "";
  return prefix + data + as + (index > 0 ? `&case=${index + 1}` : "");
}

export async function linkedBy(fragment: string): Promise<Linked> {
  if (!fragment.startsWith(prefix)) throw new Error("This link needs a newer playground.");
  const parts = new URLSearchParams(fragment.slice(1));
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const base64 = (parts.get("v1") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      pieces.push(read.value);
      size += read.value.length;
      if (size > mostBytes) break;
    }
  } catch (cause) {
    throw new Error("This link is damaged; it may have been cut short.", { cause });
  }
  if (size > mostBytes) throw new Error("This link holds more than the page can take.");
  const bytes = new Uint8Array(await new Blob(pieces).arrayBuffer());
  return { bytes, problem: parts.get("as") ?? "", index: Number(parts.get("case") ?? 1) - 1 };
}
