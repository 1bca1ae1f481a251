// Says that the engine is at work, and lets that be stopped.
import { button, element } from "../dom.ts";
import type { Job } from "../engine/job.ts";
import { tell } from "../notice.ts";

export function setUpProgress(jobs: Pick<Job<unknown>, "isBusy" | "stop" | "refresh">[]): void {
  const busy = () => jobs.filter(({ isBusy }) => isBusy.value);
  for (const { isBusy } of jobs) isBusy.on(() => (element("busy").hidden = busy().length === 0));
  button("stop").onclick = () => {
    const stopped = busy();
    for (const job of stopped) job.stop();
    const act = () => stopped.forEach((job) => job.refresh());
    tell("The search was stopped.", { label: "Search again", act });
  };
}
