// What each thing looks like, on the map, on its tool and in the legend alike.
import { darkScheme, make } from "../dom.ts";
import { css, type Ink, rgbOfLetter, styleOf } from "./inks.ts";

/** An SVG path, in hundredths of a cell from its centre. With a width it is a line, else filled. */
type Figure = [ink: Ink | "letter", path: string, width?: number];

interface Icon {
  /** In the legend, where that is not its name. */
  label?: string;
  /** What fills its cell. */
  ground?: Ink;
  figures?: Figure[];
  /** In eighths of a full turn, clockwise. */
  turn?: number;
  letter?: [ink: Ink | "letter", size: number, x: number, y: number];
}

const disc = (ink: Ink | "letter", diameter: number, at = "0 0"): Figure => [
  ink,
  `M${at}h.01`,
  diameter,
];
const square = (reach: number) => `M${-reach} ${-reach}H${reach}V${reach}H${-reach}Z`;
const cross = (reach: number) =>
  `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`;
const diamond = (reach: number) => `M0 ${-reach}L${reach} 0L0 ${reach}L${-reach} 0Z`;

const chevrons = "M-26-27l22 27-22 27M6-27l22 27-22 27";
const oneWay = (turn: number): Icon => ({
  label: "one way",
  turn,
  figures: [
    ["paper", chevrons, 16],
    ["oneWay", chevrons, 9],
  ],
});
const blade = "M5 5L37 37M33 33l8-8M22 22l8-8";
const key = (width: number): Figure[] => [
  disc("paper", 70, "-13-13"),
  ["paper", blade, 17],
  ["letter", blade, width],
  disc("letter", 63, "-13-13"),
];
const arch = "M-37 43V-8Q-35-41 0-43Q35-41 37-8V43";
const flag: Figure[] = [
  ["white", "M-12-22V24", 7],
  ["white", "M-12-25L24-10L-12 5"],
];
const rubble =
  "M46 46H18L30 33L22 21L36 18L46 8ZM-46-46H-18L-30-33L-22-21L-36-18L-46-8Z" +
  "M46-46H6L18-33L22-21L36-30L46-20ZM-46 46H-6L-18 33L-22 21L-36 30L-46 20Z";
const flame = "M2-42Q8-26 20-13T30 13Q27 38 0 39Q-27 38-30 13Q-31-3-19-17Q-17-8-12-6Q-14-28 2-42";

/** In the legend's order. */
export const icons = {
  start: { figures: [disc("paper", 76), disc("route", 66), disc("paper", 38)] },
  goal: { figures: [disc("goal", 84), ...flag] },
  route: { figures: [["route", "M-38 0H38", 22]] },
  jump: { figures: [["route", "M-32 0h.01M0 0h.01M32 0h.01", 18]] },
  runner: { figures: [disc("paper", 80), disc("route", 64)] },
  avoid: {
    label: "avoided",
    figures: [disc("fault", 72), disc("paper", 52), ["fault", "M-19-19L19 19", 10]],
  },
  floor: { ground: "floor" },
  wall: { ground: "wall" },
  bedrock: { ground: "bedrock", figures: [["wall", cross(22), 6]] },
  rough: {
    label: "rough floor",
    ground: "rough",
    figures: [["grit", "M-26-22h.01M18-28h.01M-2 0h.01M-22 26h.01M27 18h.01", 11]],
  },
  pit: { figures: [disc("wall", 84), disc("pit", 70, "0 3")] },
  cost: { label: "costly floor", ground: "costly" },
  right: oneWay(0),
  down: oneWay(2),
  left: oneWay(4),
  up: oneWay(6),
  key: { figures: key(10), letter: ["paper", 54, -13, -13] },
  "key held": {
    figures: [...key(6), disc("paper", 53, "-13-13")],
    letter: ["letter", 50, -13, -13],
  },
  door: {
    figures: [
      ["letter", arch],
      ["letter", `${arch}Z`, 7],
    ],
    letter: ["paper", 62, 0, 2],
  },
  "open door": {
    figures: [["letter", arch, 7], disc("paper", 50, "0 2")],
    letter: ["letter", 50, 0, 2],
  },
  portal: {
    figures: [
      ["letter", diamond(50)],
      ["paper", diamond(42)],
      ["letter", diamond(36)],
    ],
    letter: ["paper", 48, 0, 0],
  },
  "broken wall": {
    figures: [
      ["broken", rubble],
      ["broken", square(46), 7],
    ],
  },
  "grown ice": {
    figures: [
      ["ice", square(39)],
      ["iceEdge", square(39), 7],
      ["white", "M-27-15L-15-27", 6],
    ],
  },
  fire: {
    figures: [
      ["fire", flame],
      ["fireHeart", "M1 0Q15 14 14 22Q12 34 0 34Q-12 34-14 22Q-14 12 1 0"],
    ],
  },
  "just lit": { ground: "flames" },
  burning: { ground: "burning" },
  "hot wall": { ground: "hotWall", figures: [["flames", "M-24 7l16-14 16 14 16-14", 6]] },
  unlimited: { ground: "never" },
  chokepoint: {
    figures: [
      ["paper", diamond(34), 16],
      ["fault", diamond(34)],
      ["white", "M0-14V2M0 14h.01", 9],
    ],
  },
  visited: { ground: "visited" },
  frontier: { ground: "frontier" },
  revisit: { label: "reached sooner with more breaks", figures: [["fault", square(44), 6]] },
  fault: {
    label: "fails here",
    figures: [disc("paper", 90), disc("fault", 78), ["white", cross(15), 11]],
  },
  winner: { figures: [disc("route", 100), disc("paper", 82), disc("goal", 72), ...flag] },
  flow: {
    figures: [
      ["text", "M-25 0H10", 7],
      ["text", "M31 0L5-16V16"],
    ],
  },
  arrowhead: { figures: [["route", "M30 0L-10-30V30"]] },
} satisfies Record<string, Icon>;
export type IconName = keyof typeof icons;

export const labelOf = (name: IconName) => (icons[name] as Icon).label ?? name;

export interface Look {
  letter?: string;
  turn?: number;
  /** Fills its square too, as on a tool. */
  withGround?: boolean;
}

function paint(name: IconName, pixels: number, look: Look): HTMLCanvasElement {
  const icon: Icon = icons[name];
  const { letter = "a", turn = icon.turn ?? 0 } = look;
  const style = (ink: Ink | "letter") =>
    ink === "letter" ? css(rgbOfLetter(name, letter)) : styleOf(ink);
  const sprite = Object.assign(make("canvas"), { width: pixels, height: pixels });
  const pen = sprite.getContext("2d");
  if (!pen) return sprite;
  pen.setTransform(pixels / 100, 0, 0, pixels / 100, pixels / 2, pixels / 2);
  pen.rotate((turn * Math.PI) / 4);
  pen.lineCap = pen.lineJoin = "round";
  const ground: Figure[] = look.withGround && icon.ground ? [[icon.ground, square(44)]] : [];
  for (const [ink, path, width] of [...ground, ...(icon.figures ?? [])]) {
    pen.fillStyle = pen.strokeStyle = style(ink);
    pen.lineWidth = width ?? 1;
    pen[width ? "stroke" : "fill"](new Path2D(path));
  }
  if (icon.letter) {
    const [ink, size, x, y] = icon.letter;
    pen.fillStyle = style(ink);
    pen.font = `bold ${size}px system-ui, sans-serif`;
    pen.textAlign = "center";
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = pen.measureText(letter);
    pen.fillText(letter, x, y + (up - down) / 2);
  }
  return sprite;
}

const mostSprites = 400;
const sprites = new Map<string, HTMLCanvasElement>();

/** An icon as a small picture, which is quicker to copy than to draw. */
export function spriteOf(name: IconName, pixels: number, look: Look = {}): HTMLCanvasElement {
  const key = [name, pixels, look.letter, look.turn, look.withGround, darkScheme.matches].join();
  if (sprites.size > mostSprites) sprites.clear();
  const sprite = sprites.get(key) ?? paint(name, pixels, look);
  sprites.set(key, sprite);
  return sprite;
}
