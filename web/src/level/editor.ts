import { Signal } from "../signal.ts";
import { labelOf, listed } from "../words.ts";
import { blank, type Draft, edited, type PackedLevel } from "./draft.ts";
import { advanced, applyPatch, begun, travelled, type Work } from "./history.ts";
import { Rulebook, type Tables } from "./rulebook.ts";
import { survey } from "./survey.ts";

/** The draft and its history. Every change to either goes through here. */
export class Editor {
  /** Of a new map, which may be the old one at another size, nothing that was known holds. */
  readonly changes = new Signal({ isNewLevel: false, isNewMap: false });
  /** The stroke so far, as a patch that takes it back. It is a change only once it is finished. */
  readonly painting = new Signal<number[]>([]);
  work = begun(blank({ rows: 8, cols: 16 }));
  rulebook: Rulebook;
  /** Stands for the stroke that is being made, from the press until it is finished or cancelled. */
  stroke: object | null = null;
  private surveyed: ReturnType<typeof survey> | undefined;

  constructor(private readonly tables: Tables) {
    this.rulebook = new Rulebook(tables, {});
  }

  get draft(): Draft {
    return this.work.draft;
  }

  /** Without the rest of the draft, which need not be copied to a worker. */
  get level(): PackedLevel {
    const { rows, cols, cells, rules } = this.draft;
    return { rows, cols, cells, rules };
  }

  get survey() {
    return (this.surveyed ??= survey(this.draft.cells, this.rulebook));
  }

  /** All that the draft holds and its rules leave out, in words. */
  get setAside(): string {
    const settings = this.rulebook.idleSettings.map((label) => `“${label}”`);
    return listed([...new Set(this.survey.idle.map(labelOf)), ...settings]);
  }

  /** A judge's map with no way out lacks nothing: it is a question whose answer is no. */
  get lacking(): "start" | "goal" | null {
    const { survey, rulebook, draft } = this;
    if (!survey.present.has("start")) return "start";
    return survey.present.has("goal") || rulebook.rules.toEdge || draft.origin?.judge
      ? null
      : "goal";
  }

  /** The cell at an index, without what is set aside. */
  shown(index: number): number {
    return this.rulebook.inForce(this.draft.cells[index] ?? 0);
  }

  load(work: Work, isNewLevel = false): void {
    const isNewMap = work.draft.cells !== this.draft.cells;
    this.work = work;
    this.rulebook = new Rulebook(this.tables, work.draft.rules);
    this.surveyed = undefined;
    this.changes.set({ isNewLevel, isNewMap });
  }

  replace(label: string, draft: Draft): void {
    this.finishStroke();
    this.load(advanced(this.work, label, draft, new Uint32Array(0)));
  }

  edit(label: string, changed: Partial<Draft>): void {
    this.replace(label, edited({ ...this.draft, ...changed }));
  }

  /** In the middle of a stroke, Undo takes that back, and Redo waits. */
  travel(way: "past" | "future"): void {
    if (!this.stroke && this.work[way].length > 0) this.load(travelled(this.work, way));
    else if (way === "past") this.cancelStroke();
  }

  /** Changes a cell, as part of a stroke. */
  paint(index: number, value: number): void {
    const { cells } = this.draft;
    if (cells[index] === value >>> 0) return;
    this.painting.value.push(index, cells[index] ?? 0);
    cells[index] = value;
    this.surveyed = undefined;
  }

  /** Makes one step of all that was painted, and of the change of rules that goes with it. */
  finishStroke(rules = this.draft.rules): void {
    const patch = this.takePatch();
    if (patch.length === 0 && rules === this.draft.rules) return;
    this.load(advanced(this.work, "painting", edited({ ...this.draft, rules }), patch));
  }

  cancelStroke(): void {
    if (applyPatch(this.draft.cells, this.takePatch()).length > 0) this.load(this.work);
  }

  private takePatch(): Uint32Array {
    this.stroke = null;
    return new Uint32Array(this.painting.value.splice(0));
  }
}
