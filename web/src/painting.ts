// Editing the map, with a pointer or from the keyboard.
import { arrowOf } from "./arrows.ts";
import type { Board } from "./board.ts";
import { button, element, isForAField } from "./dom.ts";
import { runLatest } from "./latest.ts";
import type { Cell } from "./protocol.ts";
import type { Session } from "./session.ts";

const tools = [...document.querySelectorAll<HTMLInputElement>("input[name=tool]")];

function press(session: Session, cell: Cell): void {
  void session.send({
    kind: "press",
    tool: tools.find((tool) => tool.checked)?.value ?? ".",
    cell,
  });
}

function ontoMap({ state }: Session, [row, col]: Cell): Cell {
  const within = (at: number, size = 1) => Math.max(0, Math.min(at, size - 1));
  return [within(row, state?.rows), within(col, state?.cols)];
}

function paintByPointer(session: Session, board: Board): void {
  const { canvas } = board;
  let at: Cell = [0, 0];
  let sent: Cell = at;
  const drag = runLatest(async () => {
    sent = at;
    await session.send({ kind: "drag", cell: at });
  });
  canvas.addEventListener("pointerdown", (event) => {
    const cell = board.cellAt(event);
    const isOnMap = String(ontoMap(session, cell)) === String(cell);
    if (session.state?.game || event.button !== 0 || !isOnMap) return;
    canvas.setPointerCapture(event.pointerId);
    at = sent = cell;
    press(session, cell);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (session.state?.game || !canvas.hasPointerCapture(event.pointerId)) return;
    at = ontoMap(session, board.cellAt(event));
    if (String(at) !== String(sent)) drag();
  });
}

function paintByKeys(session: Session, { canvas }: Board): void {
  let cursor: Cell = [0, 0];
  let isInStroke = false;
  const moveCursor = (cell: Cell) => {
    cursor = ontoMap(session, cell);
    element("cursor").style.setProperty("--row", String(cursor[0]));
    element("cursor").style.setProperty("--col", String(cursor[1]));
    element("where").textContent = `Row ${cursor[0]}, column ${cursor[1]}.`;
  };
  session.onLevel(() => moveCursor(cursor));

  canvas.addEventListener("keydown", (event) => {
    if (session.state?.game || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrowOf(event);
    const tool = tools[Number(event.key) - 1];
    if (arrow) {
      if (event.shiftKey && !isInStroke) press(session, cursor);
      moveCursor([cursor[0] + arrow.rows, cursor[1] + arrow.cols]);
      isInStroke = event.shiftKey;
      if (isInStroke) void session.send({ kind: "drag", cell: cursor });
    } else if (event.key === " " || event.key === "Enter") {
      press(session, cursor);
      isInStroke = true;
    } else if (tool) {
      tool.checked = true;
      isInStroke = false;
    } else {
      return;
    }
    event.preventDefault();
  });
  canvas.addEventListener("blur", () => (isInStroke = false));
}

export function setUpPainting(session: Session, board: Board): void {
  paintByPointer(session, board);
  paintByKeys(session, board);
  button("clear").onclick = () => session.send({ kind: "clear" });
  button("undo").onclick = () => session.send({ kind: "undo" });
  session.onState(({ canUndo }) => (button("undo").disabled = !canUndo));
  addEventListener("keydown", (event) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
    if (isUndo && !session.state?.game && !isForAField(event)) button("undo").click();
  });
}
