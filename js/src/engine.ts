// One instance of the WebAssembly, and the calls into it. js/engine/game/host.hpp is the other side.
import { isCell } from "./arguments.ts";
import { WaygridError } from "./error.ts";
import type { Cell, LoadOptions } from "./types.ts";

/** A text, bytes, or a list of cells. */
export type Input = string | ArrayBufferView | readonly unknown[];
type Export = (...numbers: number[]) => void;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** Up to this length, copying ASCII by hand is quicker than starting an encoder or a decoder. */
const SHORT_TEXT = 64;
const PREFIX = "waygrid_";
export const NONE: readonly never[] = [];

/** What the system answers the C library, which asks only for the environment and for files. */
const NOT_IMPLEMENTED = 52;

async function bytesAt(address: string | URL): Promise<BufferSource> {
  // Unlike an import of node:fs, this does not trouble a bundler for browsers.
  const files = (globalThis as { process?: Partial<NodeJS.Process> }).process?.getBuiltinModule?.(
    "node:fs/promises",
  );
  if (files && !/^(https?|data|blob):/.test(String(address))) {
    return files.readFile(String(address).startsWith("file:") ? new URL(address) : address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** `needed` names an export by which the right file is known. */
export async function compile(
  { wasm }: LoadOptions,
  ownAddress: () => URL,
  needed: string,
): Promise<WebAssembly.Module> {
  const source = wasm ?? ownAddress();
  const isAddress = typeof source === "string" || source instanceof URL;
  try {
    const bytes = isAddress ? await bytesAt(source) : (source as BufferSource);
    const module = await WebAssembly.compile(bytes);
    if (WebAssembly.Module.exports(module).some(({ name }) => name === PREFIX + needed))
      return module;
    throw new Error("it is not this entry point's");
  } catch (error) {
    const from = isAddress ? ` from ${String(source).slice(0, 200)}` : "";
    const why = error instanceof Error ? error.message : String(error);
    const advice = "give its address or its bytes as load({ wasm })";
    throw new WaygridError(`the WebAssembly cannot be loaded${from} (${why}); ${advice}`, "file");
  }
}

export class Engine {
  /** Called when the engine has started afresh, and forgotten all that it was told. */
  onRestart: (() => void) | undefined;
  /** Whether the last call took an item of a list that is no cell. */
  tookOddCell = false;
  interrupt: (() => unknown) | null = null;

  private exports = new Map<string, Export>();
  private memory!: WebAssembly.Memory;
  private bytes = new Uint8Array();
  private words = new Int32Array();
  private inputs: readonly Input[] = NONE;
  private next: Input = "";
  private taken = 0;
  private results: unknown[] = [];
  private target: Uint8Array | undefined;
  /** By the address of the engine's own name. */
  private readonly fieldNames = new Map<number, string>();
  private fault: unknown;
  private isAsking = false;

  private constructor(private readonly module: WebAssembly.Module) {}

  static async start(module: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine(module);
    engine.adopt(await WebAssembly.instantiate(module, engine.imports()));
    return engine;
  }

  /** Gives the export's results. An array among them goes to `target`, if there is one. */
  call(
    name: string,
    numbers: readonly number[] = NONE,
    inputs: readonly Input[] = NONE,
    target?: ArrayBufferView,
  ): unknown[] {
    if (this.isAsking) throw new WaygridError("an interrupt may not use its own engine");
    const results: unknown[] = (this.results = []);
    this.inputs = inputs;
    this.taken = 0;
    this.tookOddCell = false;
    this.target = target && bytesOf(target);
    try {
      (this.exports.get(name) as Export)(...numbers);
    } catch (error) {
      // Nothing was unwound, so the engine's memory can no longer be trusted.
      this.adopt(new WebAssembly.Instance(this.module, this.imports()));
      if (error instanceof WebAssembly.RuntimeError) throw error;
      throw new WaygridError(`this is too deep or too large (${String(error)})`, "pastLimit");
    } finally {
      this.inputs = NONE;
      this.next = "";
      this.target = undefined;
    }
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault as Error;
    return results;
  }

  private adopt({ exports }: WebAssembly.Instance): void {
    const named = Object.entries(exports) as [string, Export][];
    this.exports = new Map(named.map(([name, run]) => [name.replace(PREFIX, ""), run]));
    this.memory = exports.memory as WebAssembly.Memory;
    this.lookAtMemory();
    (exports._initialize as Export)();
    this.onRestart?.();
  }

  private lookAtMemory(): void {
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Int32Array(this.memory.buffer);
  }

  private textAt(address: number, size: number): string {
    const codes = size <= SHORT_TEXT ? new Array<number>(size) : undefined;
    let bits = 0;
    for (let at = 0; codes && at < size; ++at)
      bits |= codes[at] = this.bytes[address + at] as number;
    if (codes && bits < 0x80) return String.fromCharCode(...codes);
    return decoder.decode(this.bytes.subarray(address, address + size));
  }

  private cellsAt(address: number, count: number): Cell[] {
    const { words } = this;
    const cells = new Array<Cell>(count);
    for (let index = 0, at = address >> 2; index < count; ++index, at += 2) {
      cells[index] = [words[at] as number, words[at + 1] as number];
    }
    return cells;
  }

  private nextSize(): number {
    const input = (this.next = this.inputs[this.taken++] ?? "");
    if (Array.isArray(input)) return 8 * input.length;
    if (typeof input === "string" && isShortAscii(input)) return input.length;
    return (this.next = bytesOf(input as string | ArrayBufferView)).length;
  }

  private take(address: number): void {
    const { next, bytes } = this;
    if (Array.isArray(next)) this.takeCells(next, address);
    else if (typeof next !== "string") bytes.set(next as Uint8Array, address);
    else for (let at = 0; at < next.length; ++at) bytes[address + at] = next.charCodeAt(at);
  }

  private takeCells(cells: readonly unknown[], address: number): void {
    const { words } = this;
    for (let index = 0, at = address >> 2; index < cells.length; ++index, at += 2) {
      const cell = cells[index];
      if (!isCell(cell)) {
        this.tookOddCell = true;
        return;
      }
      words[at] = cell[0];
      words[at + 1] = cell[1];
    }
  }

  private setField(address: number, size: number): void {
    let name = this.fieldNames.get(address);
    if (!name) this.fieldNames.set(address, (name = inCamelCase(this.textAt(address, size))));
    const value = this.results.pop();
    (this.results[this.results.length - 1] as Record<string, unknown>)[name] = value;
  }

  /** What it throws is kept until the engine has unwound. */
  private ask(interrupt: () => unknown): boolean {
    this.isAsking = true;
    try {
      return Boolean(interrupt());
    } catch (error) {
      this.fault = error;
      return true;
    } finally {
      this.isAsking = false;
    }
  }

  private imports(): WebAssembly.Imports {
    const host = {
      nextSize: () => this.nextSize(),
      take: (address: number) => this.take(address),
      gather: (count: number) =>
        this.results.push(this.results.splice(this.results.length - count)),
      openRecord: () => this.results.push({}),
      setField: (address: number, size: number) => this.setField(address, size),
      giveNumber: (number: number) => this.results.push(withInfinity("", number)),
      giveTruth: (truth: number) => this.results.push(truth !== 0),
      giveNull: () => this.results.push(null),
      giveCell: (row: number, col: number) => this.results.push([row, col]),
      giveText: (address: number, size: number) => this.results.push(this.textAt(address, size)),
      giveJson: (address: number, size: number) =>
        this.results.push(JSON.parse(this.textAt(address, size), withInfinity)),
      giveCells: (address: number, count: number) =>
        this.results.push(this.cellsAt(address, count)),
      giveBytes: (address: number, size: number) => {
        if (this.target) this.target.set(this.bytes.subarray(address, address + size));
        else this.results.push(this.bytes.slice(address, address + size).buffer);
      },
      saysStop: () => this.interrupt !== null && this.ask(this.interrupt),
      fail: () => {
        const { message, kind, position, advice } = this.results.pop() as WaygridError;
        this.fault ??= new WaygridError(message, kind, position, advice);
      },
    };
    // libpng's `setjmp` passes a second result through the host.
    let secondResult = 0;
    const env = {
      emscripten_notify_memory_growth: () => this.lookAtMemory(),
      setTempRet0: (result: number) => (secondResult = result),
      getTempRet0: () => secondResult,
    };
    const imports: WebAssembly.Imports = { host, env };
    for (const { module, name } of WebAssembly.Module.imports(this.module)) {
      if (module.startsWith("wasi")) (imports[module] ??= {})[name] = () => NOT_IMPLEMENTED;
      if (name.startsWith("__syscall")) (imports[module] ??= {})[name] = () => -NOT_IMPLEMENTED;
    }
    return imports;
  }
}

function isShortAscii(text: string): boolean {
  let bits = text.length <= SHORT_TEXT ? 0 : 0x80;
  for (let at = 0; bits < 0x80 && at < text.length; ++at) bits |= text.charCodeAt(at);
  return bits < 0x80;
}

function bytesOf(input: string | ArrayBufferView): Uint8Array {
  if (typeof input === "string") return encoder.encode(input);
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
}

export function inCamelCase(name: string): string {
  return name.replace(/[-_](.)/g, (_gap, letter: string) => letter.toUpperCase());
}

/** The engine's largest count stands for no limit. */
function withInfinity(_key: string, value: unknown): unknown {
  return value === 2 ** 63 ? Infinity : value;
}
