import { runLatest } from "../latest.ts";
import { Signal } from "../signal.ts";
import { messageOf } from "../words.ts";
import { Engine } from "./engine.ts";

export type Outcome<T> = { answer: T; error?: undefined } | { answer?: undefined; error: string };

/** Milliseconds for which a question about a level that has since changed may hold up the next. */
const patience = 1000;

/** A question that is asked again as the level changes. Only the latest answer is given. */
export class Job<T> {
  readonly outcome = new Signal<Outcome<T> | null>(null);
  readonly isBusy = new Signal(false);
  private readonly engine = new Engine();
  private requests = 0;
  private giveUp: number | undefined;

  /** `ask` gives null if there is nothing to ask. */
  constructor(private readonly ask: (engine: Engine) => Promise<T> | null) {}

  /** Until the new outcome comes the last one stands, unless it is to be forgotten. */
  refresh(forget = false): void {
    this.requests += 1;
    if (this.isBusy.value) this.giveUp ??= window.setTimeout(() => this.stop(), patience);
    this.isBusy.set(true);
    if (forget) this.outcome.set(null);
    this.run();
  }

  stop(): void {
    this.engine.abandon();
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
    this.outcome.set(outcome ?? null);
    this.isBusy.set(false);
  });
}
