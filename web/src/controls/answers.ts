// The card with the shortest route, and with the report, which may take longer.
import { element, make } from "../dom.ts";
import type { AnswerTo } from "../engine/worker.ts";
import { explain } from "../notice.ts";
import { editor, report, solution } from "../session.ts";
import { capitalised, counted, cutShort, place, places, rounded, spent } from "../words.ts";

type Report = AnswerTo<"report">;
type Row = [term: string, value: string | null | undefined | false];

const longestShown = 2000;

function fill(id: string, rows: Row[]): void {
  const entries = rows.flatMap(([term, value]) =>
    value ? [make("dt", {}, term), make("dd", {}, cutShort(value, longestShown))] : [],
  );
  element(id).replaceChildren(...entries);
}

function headline(): string {
  const { answer, error } = solution.value;
  const lack = editor.lacking;
  if (lack) return `Add a ${lack}`;
  if (!answer) return error ? "No answer" : "Solving…";
  return answer.route?.solved ? spent(answer.route.moves, answer.route.cost) : "No route";
}

function showAnswer(): void {
  const { answer, error } = solution.value;
  const { format, judge } = editor.draft.origin ?? {};
  element("length").textContent = headline();
  element("objection").textContent = error === undefined ? "" : explain(error);
  element("route").textContent = cutShort(answer?.route?.letters ?? "", longestShown);
  fill("answer", [
    ["Read as", format !== "plain text" && format],
    ["Judge's answer", judge && [judge.answer.trimEnd(), judge.why].filter(Boolean).join("\n")],
    ["Breaks", places(answer?.route?.broken ?? [])],
  ]);
}

function latestStart({ latestStart: wait }: Report): string | undefined {
  if (typeof wait === "number") return wait === 0 ? "at once" : `after ${counted(wait, "tick")}`;
  return wait === null ? "already too late" : wait && "any time";
}

function odds(chance: number): string {
  if (chance >= 0.01) return `${(100 * chance).toFixed(1)}%`;
  const notation = chance > 1e-15 ? "compact" : "scientific";
  return `1 in ${(1 / chance).toLocaleString("en", { notation, maximumSignificantDigits: 3 })}`;
}

/** Whether any move might cost more than 1. The best route's own moves need not show it. */
function hasPrices(): boolean {
  const priced = ["diagonals", "stepCost", "turnCost", "treat"];
  return editor.survey.present.has("cost") || priced.some((name) => name in editor.rulebook.rules);
}

function reportRows(found: Report): Row[] {
  const { unique, why, nearest, fewestBreaks: fewest, stuck, touched } = found;
  const priced = (cost: number) =>
    hasPrices() ? `a cost of ${rounded(cost)}` : counted(cost, "move");
  const budgets = (found.movesByBreaks ?? []).map(
    ([breaks, cost]) => `${counted(breaks, "break")}: ${priced(cost)}`,
  );
  return [
    ["Unique", unique !== undefined && (unique ? "yes" : "no")],
    ["Why", why && capitalised(why)],
    ["Nearest cell", nearest && place(nearest)],
    ["Fewest breaks", fewest !== undefined && String(fewest ?? "no number is enough")],
    ["By budget", budgets.length > 1 && budgets.join("\n")],
    ["Latest start", latestStart(found)],
    ["Stuck", stuck && (places(stuck) || "nowhere")],
    ["Touched", touched !== undefined && counted(touched, "cell")],
  ];
}

function difficultyRows({ states, lostStates, randomWinChance: chance }: Report): Row[] {
  const unknown = "not measured";
  return [
    ["States", String(states ?? unknown)],
    ["Lost states", String(lostStates ?? unknown)],
    ["Random play", chance === null ? unknown : chance > 0 ? `wins ${odds(chance)}` : "never wins"],
  ];
}

/** With the keys of `waygrid report --json`. */
function jsonOf({ route, ...rest }: Report): string {
  const { solved = false, moves = null, cost = null, letters = null } = route ?? {};
  const { start = null, end = null, broken = [] } = route ?? {};
  const snakeCase = (name: string) => name.replace(/[A-Z]/g, (first) => `_${first.toLowerCase()}`);
  const record = { solved, moves, cost, route: letters, start, end, broken, ...rest };
  const entries = Object.entries(record).map(([name, value]) => [snakeCase(name), value]);
  return JSON.stringify(Object.fromEntries(entries));
}

function showReport(): void {
  const { answer, error } = report.value;
  const isNews = error !== undefined && error !== solution.value.error;
  fill("report", answer ? reportRows(answer) : [["No report", isNews && explain(error)]]);
  fill("difficulty", answer ? difficultyRows(answer) : []);
  element("json").textContent = answer ? jsonOf(answer) : "";
}

solution.on(showAnswer);
solution.on(showReport);
report.on(showReport);
solution.isBusy.on((isBusy) => (element("solution").ariaBusy = String(isBusy)));
report.isBusy.on((isBusy) => (element("report").ariaBusy = String(isBusy)));
