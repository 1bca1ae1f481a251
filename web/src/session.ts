import { element } from "./dom.ts";
import { Engine } from "./engine.ts";
import type { Command, State } from "./protocol.ts";
import { messageOf } from "./words.ts";

export interface Source {
  /** Stands for the file in messages, and heads the page. */
  name: string;
  file: Blob;
  problem?: string;
  about?: string;
}

/** The level on the page. The engine holds it; the page's parts send commands and hear of states. */
export class Session {
  readonly engine = new Engine();
  state: State | undefined;
  private listeners: ((state: State) => void)[] = [];

  onState(listener: (state: State) => void): void {
    this.listeners.push(listener);
  }

  /** Hears only of states in which the level is a different one. */
  onLevel(listener: (state: State) => void): void {
    let revision: number | undefined;
    this.onState((state) => {
      if (state.revision !== revision) listener(state);
      revision = state.revision;
    });
  }

  /** A command that is refused changes nothing, and the page says why. */
  send(command: Command): Promise<void> {
    return this.engine.ask(command).then(
      (state) => {
        // A stroke whose start was refused goes on saying why.
        if (command.kind === "drag") state.notes = this.state?.notes ?? [];
        this.publish(state);
      },
      (error: unknown) => {
        if (this.state) this.publish({ ...this.state, notes: [messageOf(error)] });
      },
    );
  }

  /** Rejects if the file holds no map. */
  async open({ name, file, problem = "", about = "" }: Source): Promise<void> {
    const state = await this.engine.ask({ kind: "open", name, problem }, file);
    element("name").textContent = name;
    element("about").textContent = about;
    element("case").replaceChildren();
    this.publish(state);
  }

  async levelFile(): Promise<Blob> {
    return new Blob([await this.engine.ask({ kind: "text" })], { type: "text/plain" });
  }

  private publish(state: State): void {
    this.state = state;
    tell(state.notes.join("\n"));
    for (const listener of this.listeners) listener(state);
  }
}

export function tell(message: string): void {
  element("notice").textContent = message;
}

export function complain(error: unknown): void {
  tell(messageOf(error));
}
