// The answer, which comes with every state, and the report, which may take longer.
import { element, make } from "./dom.ts";
import { Engine } from "./engine.ts";
import { runLatest } from "./latest.ts";
import type { Report, State } from "./protocol.ts";
import type { Session } from "./session.ts";
import { capitalised, counted, messageOf, place, places, rounded, spent } from "./words.ts";

type Row = [term: string, value: string | null | undefined | false];

/** Milliseconds for which a report on a level that has since changed may hold up the next. */
const patience = 300;
const longestShown = 2000;

const cutShort = (text: string) =>
  text.length > longestShown ? `${text.slice(0, longestShown)}…` : text;

function fill(id: string, rows: Row[]): void {
  const entries = rows.flatMap(([term, value]) =>
    value ? [make("dt", term), make("dd", value)] : [],
  );
  element(id).replaceChildren(...entries);
}

function showAnswer({ lacks, solution, format, answer }: State): void {
  const length = solution.solved ? spent(solution.moves ?? 0, solution.cost ?? 0) : "No route";
  element("length").textContent = lacks ? `Add a ${lacks}` : length;
  element("route").textContent = cutShort(solution.route ?? "");
  fill("answer", [
    ["Read as", format !== "plain text" && format],
    ["Judge's answer", answer && cutShort(answer)],
    ["Breaks", places(solution.broken)],
  ]);
}

function latestStart({ latest_start: wait }: Report): string | undefined {
  if (typeof wait === "number") return wait === 0 ? "at once" : `after ${counted(wait, "tick")}`;
  return wait === null ? "already too late" : wait && "any time";
}

function reportRows(report: Report): Row[] {
  const { unique, why, nearest, fewest_breaks: fewest, stuck, touched } = report;
  const { states, lost_states: lost, random_win_chance: chance } = report;
  const priced = (cost: number) =>
    report.cost === report.moves ? counted(cost, "move") : `a cost of ${rounded(cost)}`;
  const budgets = (report.moves_by_breaks ?? []).map(
    ([breaks, cost]) => `${counted(breaks, "break")}: ${priced(cost)}`,
  );
  return [
    ["Unique", unique !== undefined && (unique ? "yes" : "no")],
    ["Why", why && capitalised(why)],
    ["Nearest cell", nearest && place(nearest)],
    ["Fewest breaks", fewest !== undefined && String(fewest ?? "no number is enough")],
    ["By budget", budgets.length > 1 && cutShort(budgets.join("\n"))],
    ["Latest start", latestStart(report)],
    ["Stuck", stuck && (places(stuck) || "nowhere")],
    ["Touched", touched !== undefined && counted(touched, "cell")],
    ["States", states !== null && `${String(states)}, of which ${String(lost)} lost`],
    ["Random play wins", chance ? `${(100 * chance).toPrecision(3)}%` : null],
  ];
}

export function setUpReport(session: Session): void {
  const analyst = new Engine();
  let giveUp: number | undefined;

  const refresh = runLatest(async () => {
    const { revision, lacks } = session.state ?? {};
    let json = "";
    let rows: Row[] = [];
    try {
      if (!lacks) json = await analyst.ask({ kind: "report" }, await session.levelFile());
      if (json) rows = reportRows(JSON.parse(json) as Report);
    } catch (error) {
      rows = [["No report", messageOf(error)]];
    }
    clearTimeout(giveUp);
    giveUp = undefined;
    if (revision !== session.state?.revision) return;
    fill("report", rows);
    element("json").textContent = json;
    element("report").ariaBusy = "false";
  });

  session.onLevel((state) => {
    showAnswer(state);
    if (element("report").ariaBusy === "true") {
      giveUp ??= window.setTimeout(() => analyst.abandon(), patience);
    }
    element("report").ariaBusy = "true";
    refresh();
  });
}
