// The map's colours, light and dark. The engine has the theme (src/render/theme.hpp).
import type { Ink } from "waygrid/editor";
import { darkScheme } from "../dom.ts";
import { about } from "../session.ts";
import { labelOf } from "../words.ts";

/** `0xRRGGBB` */
export type Rgb = number;

export const { theme } = about;

export const inScheme = (ink: Ink | undefined) => ink?.[darkScheme.matches ? 1 : 0];

/** For a key, a door or a portal, that of its letter. */
export function rgbOf(name: string, letter = "a"): Rgb {
  const ink = theme.inks[labelOf(name)];
  if (ink === undefined) throw new Error(`the theme has no ${name}`);
  return inScheme(ink ?? theme[name === "portal" ? "portals" : "keys"][letter]) ?? 0;
}

export const css = (colour: Rgb) => `#${colour.toString(16).padStart(6, "0")}`;
export const styleOf = (name: string) => css(rgbOf(name));

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (mask: number) => ((from & mask) * (1 - share) + (to & mask) * share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

/** The ramp's colour at a share from 0 to 1 of its length. */
export function alongRamp(share: number): Rgb {
  const { ramp } = theme;
  const place = share * (ramp.length - 1);
  const stop = Math.min(Math.floor(place), ramp.length - 2);
  return blend(ramp[stop] ?? 0, ramp[stop + 1] ?? 0, place - stop);
}
