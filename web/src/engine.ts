import type { Answer, Question, Replies, Request } from "./protocol.ts";

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The engine in a worker of its own, which starts with the first question. */
export class Engine {
  private worker: Worker | undefined;
  private waiting: ((answer: Answer) => void)[] = [];

  /** Rejects with the engine's own message. */
  ask<R extends Request>(request: R, file?: Blob): Promise<Replies[R["kind"]]> {
    if (!this.worker) {
      this.worker = new Worker(workerUrl);
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.waiting.shift()?.(data);
    }
    this.worker.postMessage({ request, file } satisfies Question);
    return new Promise((resolve, reject) => {
      this.waiting.push((answer) => {
        if ("error" in answer) reject(new Error(answer.error));
        else resolve(answer.reply as Replies[R["kind"]]);
      });
    });
  }

  /** Stops whatever is being worked on. */
  abandon(): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const settle of this.waiting.splice(0)) settle({ error: "Stopped." });
  }
}
