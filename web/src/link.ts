// A level in a link's fragment. Links are kept for ever: a new format needs a new prefix, and every
// older one must go on opening, as those in tests/cli/first_release show.
//
//   #v1=DATA   the level's plain text, in UTF-8, compressed by zlib, in base64url without padding

const prefix = "#v1=";
/** Browsers refuse addresses that are much longer. */
const longestFragment = 1_000_000;
/** More than the text of any map that the page takes. */
const mostBytes = 64 * 2 ** 20;

export const holdsLevel = (fragment: string) => /^#v\d+=/.test(fragment);

export async function fragmentOf(level: Blob): Promise<string> {
  const packed = level.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > longestFragment) {
    throw new Error("This level is too large for a link. Save it as a file instead.");
  }
  return prefix + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function levelOf(fragment: string): Promise<Blob> {
  if (!fragment.startsWith(prefix)) throw new Error("This link needs a newer playground.");
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const base64 = fragment.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/");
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
  return new Blob(pieces);
}
