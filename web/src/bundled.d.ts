// What build.ts supplies.

declare const WORKER_SOURCE: string;

declare module "engine-binary" {
  const bytes: Uint8Array;
  export default bytes;
}
