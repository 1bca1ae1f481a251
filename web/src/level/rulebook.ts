// Which parts of a draft are in force. What its way of moving does not take is set aside, not
// removed, so it comes back with a way that does. The engine's tables say which is which.
import type { Editor, Move } from "waygrid/editor";
import { bits, grounds, marks } from "./cell.ts";
import type { Rules } from "./draft.ts";

export type Tables = Pick<Editor, "settings" | "meanings">;

export class Rulebook {
  readonly move: Move;
  /** The rules that are in force. */
  readonly rules: Rules = {};
  /** The labels of those that are set, but not in force. */
  readonly idleSettings: string[] = [];
  /** For each ground, its meaning, and the bits of a cell that are in force on it. */
  readonly meanings: (Tables["meanings"][number] | undefined)[];
  private readonly keptBits: number[];

  constructor(
    private readonly tables: Tables,
    rules: Rules,
  ) {
    this.move = rules.move ?? "walk";
    for (const setting of tables.settings) {
      const value = rules[setting.name as keyof Rules];
      if (value === undefined || value === setting.default) continue;
      if (setting.moves.includes(this.move)) Object.assign(this.rules, { [setting.name]: value });
      else this.idleSettings.push(setting.label);
    }
    let kept = this.takes("cost") ? bits.cost : 0;
    for (const { name, bit } of marks) {
      if (this.takes(name) && !(name === "goal" && this.rules.toEdge)) kept |= bit;
    }
    this.keptBits = grounds.map((it) => (this.takes(it) ? kept | bits.ground | bits.letter : kept));
    this.meanings = grounds.map((ground) => tables.meanings.find(({ name }) => name === ground));
  }

  /** The ways of moving that take a ground, a mark or `cost`. */
  movesFor(name: string): Move[] {
    const { meanings, settings } = this.tables;
    return [...meanings, ...settings].find((row) => row.name === name)?.moves ?? [];
  }

  takes(name: string): boolean {
    return this.movesFor(name).includes(this.move);
  }

  /** Whether a mark may stand on this cell's ground. */
  bears(value: number): boolean {
    return this.meanings[value & bits.ground]?.standable ?? false;
  }

  /** A cell without what is set aside. */
  inForce(value: number): number {
    return (value & (this.keptBits[value & bits.ground] ?? 0)) >>> 0;
  }
}
