// The map's colours, light and dark, as in the command's pictures (src/render/ink.hpp).
import { darkScheme } from "../dom.ts";

/** `0xRRGGBB` */
export type Rgb = number;

const inks = {
  paper: [0xffffff, 0x10151c],
  text: [0x222b36, 0xe4eaf1],
  white: [0xffffff, 0xffffff],
  black: [0x14181f, 0x14181f],
  floor: [0xf0eee9, 0x1d2530],
  rink: [0xe4f0f8, 0x182836],
  wall: [0x465264, 0x66748a],
  bedrock: [0x1b212b, 0x9aa6b8],
  rough: [0xdccfa8, 0x4b452e],
  grit: [0x94824e, 0xa89a66],
  pit: [0x14181f, 0x000000],
  costly: [0x93ae7e, 0x4c6b3f],
  oneWay: [0x5f6b7d, 0x9aa6b8],
  flames: [0xf59a23, 0xf0932b],
  burning: [0xfcd9a8, 0x683a1b],
  fire: [0xd1480a, 0xff7a2e],
  fireHeart: [0xffe07a, 0xffe9a0],
  hotWall: [0x7d4232, 0xa06a58],
  route: [0x0b6bcb, 0x5cb8ff],
  goal: [0x00805e, 0x14a67c],
  broken: [0xc23b8e, 0xf08cc8],
  ice: [0xa5dcf5, 0xa5dcf5],
  iceEdge: [0x3a93bf, 0xe2f6ff],
  fault: [0x9e1239, 0xe0335f],
  visited: [0xfdf2a8, 0xe9df9c],
  frontier: [0xfbbc5c, 0xfbbc5c],
  never: [0xbfe6dc, 0xbfe6dc],
} as const;
export type Ink = keyof typeof inks;

const letterInks = [
  [0xa86a00, 0xf2b84b],
  [0x7b3fb8, 0xc49bf5],
  [0xb8324b, 0xf58ca0],
  [0x0e7c86, 0x5fd0d9],
  [0x5c7a12, 0xb2d158],
  [0x38409e, 0xa3acfa],
] as const;

/** Each is darker than the one before, so the order survives without hue. */
export const ramp = [0xfdf2a8, 0xfbbc5c, 0xec7a68, 0xb94a96, 0x6c30a8];

/** All are pale enough to carry black numbers. */
export const categories = [
  0x9ccbf2, 0xffc078, 0xa6dda0, 0xf2a7c8, 0xf7e97e, 0xc3b1f0, 0x7fd8cf, 0xd9b99b, 0xf79a8c,
  0xc9d96b, 0xb8c2cf, 0xe9d3f5,
];

const theme = () => (darkScheme.matches ? 1 : 0);

export const rgbOf = (ink: Ink): Rgb => inks[ink][theme()];
export const css = (colour: Rgb) => `#${colour.toString(16).padStart(6, "0")}`;
export const styleOf = (ink: Ink) => css(rgbOf(ink));

/** Portals take the colours in another order, so that portal a does not look like door a. */
export function rgbOfLetter(ground: string, letter: string): Rgb {
  const number = letter.charCodeAt(0) - "a".charCodeAt(0);
  const pair = letterInks[(ground === "portal" ? 27 - number : number) % letterInks.length];
  return pair?.[theme()] ?? rgbOf("oneWay");
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (mask: number) => ((from & mask) * (1 - share) + (to & mask) * share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

/** The ramp's colour at a share from 0 to 1 of its length. */
export function alongRamp(share: number): Rgb {
  const place = share * (ramp.length - 1);
  const stop = Math.min(Math.floor(place), ramp.length - 2);
  return blend(ramp[stop] ?? 0, ramp[stop + 1] ?? 0, place - stop);
}
