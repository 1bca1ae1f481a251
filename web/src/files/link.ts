// A level in a link's fragment. Links are kept for ever: a new format needs a new prefix, and every
// older one must go on opening. DATA is compressed by zlib, whose checksum shows any cut, and
// written in base64url without padding.
//
//   #v2=DATA   a line of JSON with `name`, `as` and `case`, counted from 1; then the level's plain
//              text or a judge's input.
//   #v1=DATA   the text alone. `&as=PROBLEM` and `&case=N` may follow.
import type { Source } from "./reading.ts";

/** Browsers refuse addresses that are much longer. */
const longestFragment = 1_000_000;
/** More than the text of any map that the page takes. */
const mostBytes = 64 * 2 ** 20;
const damaged = "This link is damaged; it may have been cut short.";

/**
 * The fragment of a link to a level, if that is all that the text is, however it was wrapped or
 * punctuated. Without its `=` it must follow an address, since `#v` is also a wall and an arrow.
 */
export function fragmentIn(text: string): string | undefined {
  const joined = text.replace(/\s|%20|%0[ad]/gi, "").replace(/(?:[.,;:!?)>"']|%3e|%22){1,4}$/i, "");
  return (/^[^#;]*(#v\d+=[^#]*)$/.exec(joined) ?? /^\w+:\/\/[^#]*(#v\d*)$/.exec(joined))?.[1];
}

export async function fragmentOf({ name, bytes: level, problem, index }: Source): Promise<string> {
  const head = { name, as: problem || undefined, case: index ? index + 1 : undefined };
  const text = new Blob([JSON.stringify(head), "\n", level]).stream();
  const packed = text.pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > longestFragment) {
    throw new Error("This level is too large for a link. Save it as a file instead.");
  }
  return `#v2=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Not through a `Response`, whose failure Firefox reports as uncaught even when it is caught. */
async function unpacked(data: string): Promise<Uint8Array<ArrayBuffer>> {
  let size = 0;
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  try {
    const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]).stream();
    const reader = packed.pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if ((size += piece.value.length) > mostBytes) throw new RangeError("too large");
      pieces.push(piece.value);
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  } catch (cause) {
    const why = size > mostBytes ? "This link holds more than the page can take." : damaged;
    throw new Error(why, { cause });
  }
}

function linked(bytes: Source["bytes"], head: Record<string, unknown>): Source {
  const { name = "Shared level", as: problem = "", case: number = 1 } = head;
  const index = Number(number) - 1;
  if (typeof name !== "string" || typeof problem !== "string" || !(index >= 0)) {
    throw new Error(damaged);
  }
  return { name, bytes, problem, index };
}

export async function linkedBy(fragment: string): Promise<Source> {
  const parts = [...new URLSearchParams(fragment.slice(1))];
  if (fragment.endsWith("&") || parts.some(([, value]) => value === "")) throw new Error(damaged);
  const { v1, v2, ...rest } = Object.fromEntries(parts);
  if (v1) return linked(await unpacked(v1), rest);
  if (!v2) throw new Error("This link needs a newer playground.");
  const bytes = await unpacked(v2);
  const end = bytes.indexOf("\n".charCodeAt(0));
  const head: unknown = await new Response(bytes.subarray(0, end)).json().catch(() => null);
  if (typeof head !== "object" || head === null) throw new Error(damaged);
  return linked(bytes.slice(end + 1), { ...head });
}
