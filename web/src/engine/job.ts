import { runLatest } from "../latest.ts";
import { Signal } from "../signal.ts";
import { messageOf } from "../words.ts";
import { Engine } from "./engine.ts";

/** Milliseconds for which a question about a level that has since changed may hold up the next. */
const patience = 1000;

/** The latest outcome of a question that is asked again as the level changes. It may be empty. */
export class Job<T> extends Signal<{ answer?: T; error?: string }> {
  readonly isBusy = new Signal(false);
  readonly engine = new Engine();
  private requests = 0;
  private giveUp: number | undefined;

  /** `ask` gives null if there is nothing to ask. */
  constructor(private readonly ask: (engine: Engine) => Promise<T> | null) {
    super({});
  }

  /** Until the new outcome comes the last one stands, unless it is to be forgotten. */
  refresh(forget = false): void {
    this.requests += 1;
    if (this.isBusy.value) this.giveUp ??= window.setTimeout(() => this.engine.abandon(), patience);
    this.isBusy.set(true);
    if (forget) this.set({});
    this.run();
  }

  private readonly run = runLatest(async () => {
    const request = this.requests;
    const outcome = await this.ask(this.engine)?.then(
      (answer) => ({ answer }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    clearTimeout(this.giveUp);
    this.giveUp = undefined;
    if (request !== this.requests) return;
    this.set(outcome ?? {});
    this.isBusy.set(false);
  });
}
