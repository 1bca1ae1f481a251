import { byId, darkScheme, density, element, select } from "./dom.ts";
import { runLatest } from "./latest.ts";
import type { Legend } from "./legend.ts";
import type { Cell, Frame } from "./protocol.ts";
import { complain, type Session } from "./session.ts";
import { capitalised } from "./words.ts";

const largestCell = 64;
/** The most of the window's height that the map may take. */
const heightShare = 0.62;

/** The canvas. The engine draws each frame; this puts it on the page and knows where cells are. */
export class Board {
  readonly canvas = byId("board", HTMLCanvasElement);
  private frame: number | undefined;
  /** In CSS pixels. */
  private margin = 0;
  private cell = 1;

  readonly redraw = runLatest(() => this.draw().catch(complain));

  constructor(
    private readonly session: Session,
    private readonly legend: Legend,
  ) {
    session.onState(this.redraw);
    select("overlay").addEventListener("change", this.redraw);
    darkScheme.addEventListener("change", this.redraw);
    addEventListener("resize", this.redraw);
  }

  /** With no number, the last frame. */
  show(frame?: number): void {
    this.frame = frame;
    this.redraw();
  }

  /** It may be outside the map. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = this.canvas.getBoundingClientRect();
    const along = (pixels: number) => Math.floor((pixels - this.margin) / this.cell);
    return [along(clientY - top), along(clientX - left)];
  }

  private async draw(): Promise<void> {
    if (!this.session.state) return;
    const width = element("stage").clientWidth;
    const height = Math.max(280, heightShare * innerHeight);
    const frame = await this.session.engine.ask({
      kind: "draw",
      width: Math.floor(width * density()),
      height: Math.floor(height * density()),
      largestCell: Math.floor(largestCell * density()),
      dark: darkScheme.matches,
      overlay: this.session.state.game ? "" : select("overlay").value,
      frame: this.frame,
    });
    this.put(frame, Math.min(1 / density(), width / frame.width, height / frame.height));
  }

  private put(frame: Frame, zoom: number): void {
    const { canvas } = this;
    canvas.width = frame.width;
    canvas.height = frame.height;
    canvas.getContext("2d")?.putImageData(new ImageData(frame.pixels, frame.width), 0, 0);
    canvas.style.width = `${frame.width * zoom}px`;
    this.margin = frame.margin * zoom;
    this.cell = frame.cell * zoom;
    element("stage").style.setProperty("--margin", `${this.margin}px`);
    element("stage").style.setProperty("--cell", `${this.cell}px`);
    element("caption").textContent = this.session.state?.lacks ? "" : capitalised(frame.caption);
    this.legend.show(frame);
  }
}
