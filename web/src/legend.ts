import { darkScheme, density, element, make } from "./dom.ts";
import type { Engine } from "./engine.ts";
import type { Frame, Overlay, Picture } from "./protocol.ts";
import { complain } from "./session.ts";
import { capitalised } from "./words.ts";

const iconSize = 24;

function heatScale({ meaning, scale }: Overlay): HTMLElement {
  const entry = make("li", capitalised(meaning));
  entry.id = "heat";
  if (scale) {
    const ramp = make("span");
    ramp.style.background = `linear-gradient(to right, ${scale.colours.join()})`;
    entry.append(make("b", scale.least), ramp, make("b", scale.most));
  }
  return entry;
}

/** The legend, and the engine's icons on every canvas that names one in `data-icon`. */
export class Legend {
  private sheet: Picture | undefined;

  constructor(engine: Engine) {
    const fetchIcons = () => {
      const size = Math.round(iconSize * density());
      engine.ask({ kind: "icons", size, dark: darkScheme.matches }).then((sheet) => {
        this.sheet = sheet;
        this.paintIcons();
      }, complain);
    };
    darkScheme.addEventListener("change", fetchIcons);
    fetchIcons();
  }

  show({ icons, overlay }: Frame): void {
    const entries = icons.map((name) => {
      const icon = make("canvas");
      icon.dataset.icon = name;
      return make("li", icon, name);
    });
    element("legend").replaceChildren(...(overlay ? [heatScale(overlay)] : []), ...entries);
    this.paintIcons();
  }

  private paintIcons(): void {
    if (!this.sheet) return;
    const { pixels, width, height, icons } = this.sheet;
    const image = new ImageData(pixels, width);
    for (const canvas of document.querySelectorAll<HTMLCanvasElement>("canvas[data-icon]")) {
      canvas.width = canvas.height = height;
      const left = -height * icons.indexOf(canvas.dataset.icon ?? "");
      canvas.getContext("2d")?.putImageData(image, left, 0);
    }
  }
}
