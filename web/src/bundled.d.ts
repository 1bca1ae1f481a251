// What build.ts supplies.

declare const WORKER_SOURCE: string;

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "engine-binary" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "engine-module" {
  /** See web/engine/workbench.hpp. */
  interface Workbench {
    ask(request: string, bytes: Uint8Array): string;
    pixels(): Uint8Array;
  }
  export default function load(options: {
    wasmBinary: Uint8Array;
  }): Promise<{ Workbench: new () => Workbench }>;
}
