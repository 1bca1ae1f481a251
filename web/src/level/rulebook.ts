// Which parts of a draft are in force. What its way of moving does not take is set aside, not
// removed, so it comes back with a way that does. The engine's tables say which is which.
import type { MeaningInfo, Move, SettingInfo } from "waygrid/editor";
import { costBits, groundBits, grounds, letterBits, marks } from "./cell.ts";
import type { Rules } from "./draft.ts";

export interface Tables {
  settings: readonly SettingInfo[];
  meanings: readonly MeaningInfo[];
}

export class Rulebook {
  readonly move: Move;
  /** The rules that are in force. */
  readonly rules: Rules = {};
  /** The labels of those that are set, but not in force. */
  readonly idleSettings: string[] = [];
  private keptBits = ~0;
  /** A bit for each ground that is taken. */
  private keptGrounds = 0;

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
    for (const { name, bit } of marks) {
      if (!this.takes(name) || (name === "goal" && this.rules.toEdge)) this.keptBits &= ~bit;
    }
    if (!this.takes("cost")) this.keptBits &= ~costBits;
    grounds.forEach((ground, number) => (this.keptGrounds |= this.takes(ground) ? 1 << number : 0));
  }

  /** The ways of moving that take a ground, a mark or `cost`. */
  movesFor(name: string): Move[] {
    const { meanings, settings } = this.tables;
    return [...meanings, ...settings].find((row) => row.name === name)?.moves ?? [];
  }

  takes(name: string): boolean {
    return this.movesFor(name).includes(this.move);
  }

  /** Whether a mark may stand on this ground. */
  bears(ground: string): boolean {
    return this.tables.meanings.some(({ name, standable }) => name === ground && standable);
  }

  /** A cell without what is set aside. */
  inForce(value: number): number {
    const isTaken = (this.keptGrounds >> (value & groundBits)) & 1;
    return (value & (isTaken ? this.keptBits : this.keptBits & ~groundBits & ~letterBits)) >>> 0;
  }
}
