// Keys, mouse and touch. They pan the camera, or steer whoever is taken.
import type { Panel } from "./panel.js";
import { nobody, type World } from "./world.js";

// CSS pixels:
const tapSlack = 8;
const walkingDrag = 45; // Three times as far is a run.
const keyPanSpeed = 700; // A second.
const slowestCoast = 10; // A second.

const coastSeconds = 0.3;
const restMilliseconds = 80; // A finger that rests this long means to stop.
const leastEffort = 0.3; // Of a walk. Less is a finger wavering.

interface Drag {
  pointer: number;
  from: { x: number; y: number };
  at: { x: number; y: number };
  time: number;
  moved: boolean;
}

export class Controls {
  private readonly held = new Set<string>();
  private drag?: Drag;
  private coast = 0; // Pixels a second.
  private driving = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly world: World,
    private readonly panel: Panel,
  ) {
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.held.delete(event.code));
    addEventListener("blur", () => this.held.clear());
    canvas.onpointerdown = ({ pointerId, x, y, timeStamp }) => {
      canvas.setPointerCapture(pointerId);
      this.coast = 0;
      this.drag = {
        pointer: pointerId,
        from: { x, y },
        at: { x, y },
        time: timeStamp,
        moved: false,
      };
    };
    canvas.onpointermove = (event) => {
      const over = world.creatureAt(event.x, event.y) !== nobody;
      canvas.classList.toggle("over-creature", over);
      if (event.pointerId === this.drag?.pointer) this.dragTo(this.drag, event);
    };
    canvas.onpointerup = (event) => {
      if (this.drag?.moved === false) this.tap(event);
      const rested = event.timeStamp - (this.drag?.time ?? 0);
      if (rested > restMilliseconds) this.coast = 0;
      this.drag = undefined;
    };
    canvas.onpointercancel = () => (this.drag = undefined);
    canvas.onwheel = (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      if (!this.driving) world.pan(event.deltaX + event.deltaY);
    };
  }

  /** Applies what is being held, once a frame. */
  apply(seconds: number, driving: boolean): void {
    this.driving = driving;
    const any = (...codes: string[]) =>
      Number(codes.some((code) => this.held.has(code)));
    const haste = 1 + any("ShiftLeft", "ShiftRight");
    const along =
      haste * (any("ArrowRight", "KeyD") - any("ArrowLeft", "KeyA"));
    const across = any("ArrowDown", "KeyS") - any("ArrowUp", "KeyW");
    if (driving && this.drag?.moved) {
      const x = (this.drag.at.x - this.drag.from.x) / walkingDrag;
      const y = (this.drag.at.y - this.drag.from.y) / walkingDrag;
      const effort = Math.min(Math.abs(x), (Math.abs(x) + 1) / 2);
      this.world.steer(
        effort < leastEffort ? 0 : Math.sign(x) * effort,
        Math.trunc(y),
      );
    } else if (driving) {
      this.coast = 0;
      this.world.steer(along, across);
    } else if (along !== 0) {
      this.world.pan(along * keyPanSpeed * seconds);
    } else if (
      !this.drag &&
      Math.abs(this.coast) > slowestCoast &&
      !this.panel.calm
    ) {
      this.world.pan(this.coast * seconds);
      this.coast *= Math.exp(-seconds / coastSeconds);
    }
  }

  private keyDown(event: KeyboardEvent): void {
    const { target, code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLSelectElement) return;
    this.held.add(code);
    this.coast = 0;
    if (event.repeat) return;
    if (code === "Escape") this.world.take(nobody);
    if (code === "Space" && this.driving) {
      event.preventDefault();
      this.world.leap();
    }
    this.panel.press(event.key.toLowerCase());
  }

  private dragTo(drag: Drag, { x, y, timeStamp }: PointerEvent): void {
    drag.moved ||= Math.hypot(x - drag.from.x, y - drag.from.y) > tapSlack;
    if (!drag.moved) return;
    if (!this.driving) {
      this.world.pan(drag.at.x - x);
      const speed =
        (1000 * (drag.at.x - x)) / Math.max(timeStamp - drag.time, 4);
      this.coast = (this.coast + speed) / 2;
    }
    drag.at = { x, y };
    drag.time = timeStamp;
  }

  private tap({ x, y }: PointerEvent): void {
    const creature = this.world.creatureAt(x, y);
    if (creature !== nobody) {
      this.world.take(creature);
    } else {
      this.world.leap();
    }
  }
}
