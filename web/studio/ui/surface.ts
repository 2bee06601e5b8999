import { html } from "./dom.js";
import { onCleanup, Signal, watch } from "./signal.js";

export type Pen = CanvasRenderingContext2D;

function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw; try another");
  return pen;
}

/** A canvas that fills its parent and is drawn on in CSS pixels. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly size = new Signal({ width: 1, height: 1 });

  constructor(label: string) {
    this.canvas = html("canvas", { role: "img", "aria-label": label });
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.canvas;
      if (width === 0 || height === 0) return;
      this.canvas.width = Math.round(width * devicePixelRatio);
      this.canvas.height = Math.round(height * devicePixelRatio);
      this.size.value = { width, height };
    });
    observer.observe(this.canvas);
    onCleanup(() => observer.disconnect());
  }

  /** Draws now, and whenever anything that `draw` reads has changed. */
  show(draw: (pen: Pen) => void): void {
    const pen = penOf(this.canvas);
    watch(() => {
      const density = this.canvas.width / this.size.value.width;
      pen.reset();
      pen.scale(density, density);
      draw(pen);
    });
  }
}

// Seconds. A page that was hidden or busy carries on rather than leaps.
const longestTick = 0.1;

/** Calls `tick` before each repaint, while the present view lasts. */
export function everyFrame(tick: (seconds: number) => void): void {
  let before: number | undefined;
  let request = requestAnimationFrame(function next(now) {
    request = requestAnimationFrame(next);
    tick(Math.min((now - (before ?? now)) / 1000, longestTick));
    before = now;
  });
  onCleanup(() => cancelAnimationFrame(request));
}
