import {
  between,
  clamp,
  middleOf,
  type Point,
  type Rectangle,
} from "../geometry.js";
import { drag } from "./dom.js";
import { describeKeys, shortcut } from "./shortcuts.js";
import { Signal } from "./signal.js";
import type { Pen, Surface } from "./surface.js";

// CSS pixels left clear at each side, for the controls that float there.
const margin = { x: 56, y: 60 };
const zoomStep = 1.25;

/** Shows `content` whole on a surface, until the user zooms or pans. */
export class Viewport {
  private readonly zoom = new Signal(1);
  private readonly centre = new Signal<Point | undefined>(undefined);

  constructor(
    private readonly surface: Surface,
    private readonly content: () => Rectangle,
  ) {}

  /** CSS pixels to one of the content's units. */
  get scale(): number {
    const { width, height } = this.surface.size.value;
    const content = this.content();
    const fit = Math.min(
      Math.max(width - 2 * margin.x, 1) / content.width,
      Math.max(height - 2 * margin.y, 1) / content.height,
    );
    return fit * this.zoom.value;
  }

  private get middle(): Point {
    return this.centre.value ?? middleOf(this.content());
  }

  get matrix(): DOMMatrix {
    const { width, height } = this.surface.size.value;
    const [x, y] = this.middle;
    return new DOMMatrix()
      .translate(width / 2, height / 2)
      .scale(this.scale)
      .translate(-x, -y);
  }

  apply(pen: Pen): void {
    pen.setTransform(pen.getTransform().multiply(this.matrix));
  }

  /** The point of the content that is under the pointer. */
  under(event: MouseEvent): Point {
    const { left, top } = this.surface.canvas.getBoundingClientRect();
    const { x, y } = this.matrix
      .inverse()
      .transformPoint({ x: event.clientX - left, y: event.clientY - top });
    return [x, y];
  }

  fit(): void {
    this.zoom.value = 1;
    this.centre.value = undefined;
  }

  private zoomBy(factor: number, about = this.middle): void {
    const zoom = clamp(this.zoom.value * factor, 0.25, 40);
    this.centre.value = between(about, this.middle, this.zoom.value / zoom);
    this.zoom.value = zoom;
  }

  /** Zooms by the wheel and the keys, and pans by any press that reaches `pane`. */
  steerFrom(pane: HTMLElement): void {
    pane.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(
        zoomStep ** clamp(-event.deltaY / 100, -1, 1),
        this.under(event),
      );
    });
    pane.addEventListener("pointerdown", (press) => {
      if (press.target instanceof Element && press.target.closest(".float"))
        return;
      const [heldX, heldY] = this.under(press);
      drag(press, (event) => {
        const [x, y] = this.under(event);
        this.centre.value = [
          this.middle[0] + heldX - x,
          this.middle[1] + heldY - y,
        ];
      });
    });
    shortcut("+", "Zoom in", () => this.zoomBy(zoomStep));
    shortcut("-", "Zoom out", () => this.zoomBy(1 / zoomStep));
    shortcut("0", "Fit to the view", () => this.fit());
    describeKeys("Middle button", "Pan, with any tool");
  }
}
