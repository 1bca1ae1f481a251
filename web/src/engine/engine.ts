import wasm from "engine-binary";
import type { AnswerTo, Question, Questions, Reply } from "./worker.ts";

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The engine in a worker of its own, which starts with the first question. */
export class Engine {
  private worker: Worker | undefined;
  private waiting: ((reply: Reply) => void)[] = [];

  /** Rejects with the engine's own message. */
  ask<Name extends keyof Questions>(
    name: Name,
    ...values: Parameters<Questions[Name]>
  ): Promise<AnswerTo<Name>> {
    if (!this.worker) {
      this.worker = new Worker(workerUrl);
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
      this.worker.postMessage(wasm);
    }
    this.worker.postMessage({ name, values } satisfies Question);
    return new Promise((resolve, reject) => {
      this.waiting.push((reply) => {
        if ("error" in reply) reject(new Error(reply.error));
        else resolve(reply.answer as AnswerTo<Name>);
      });
    });
  }

  /** Stops whatever is being worked on. */
  abandon(): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const settle of this.waiting.splice(0)) settle({ error: "stopped" });
  }
}
