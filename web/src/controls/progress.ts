// Says that the engine is at work, and lets that be stopped.
import { button, element } from "../dom.ts";
import { tell } from "../notice.ts";
import { overlays, report, solution } from "../session.ts";
import { hint } from "./game.ts";

const jobs = [solution, report, overlays, hint];
const busy = () => jobs.filter(({ isBusy }) => isBusy.value);
for (const { isBusy } of jobs) isBusy.on(() => (element("busy").hidden = busy().length === 0));
button("stop").onclick = () => {
  const stopped = busy();
  for (const job of stopped) job.engine.abandon();
  const act = () => stopped.forEach((job) => job.refresh());
  tell("The search was stopped.", { label: "Search again", act });
};
