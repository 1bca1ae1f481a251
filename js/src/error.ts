export type ErrorKind = "badInput" | "unsupported" | "pastLimit" | "file";

/** A place in an input. Lines and columns count from 1, and are 0 where there is none to give. */
export interface Position {
  file: string;
  line: number;
  column: number;
}

/** What bad input throws. Its message starts with the parts of `FILE:LINE:COLUMN:` that apply. */
export class WaygridError extends Error {
  override readonly name = "WaygridError";

  constructor(
    message: string,
    readonly kind: ErrorKind = "badInput",
    readonly position: Position | null = null,
  ) {
    super(message);
  }
}
