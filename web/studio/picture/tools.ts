// What a press on the picture does.
import { distance, type Point } from "../geometry.js";
import { drag } from "../ui/dom.js";
import { Signal } from "../ui/signal.js";
import type { Viewport } from "../ui/viewport.js";
import { type Decal, setOrOmit, type Stroke } from "./cut.js";
import { addPart, forgetParts } from "./parts.js";
import type { PictureWork } from "./picture_work.js";

export const toolList = [
  {
    name: "joints",
    key: "V",
    title: "Move joints",
    help: "Drag a joint, or a bone to move its whole part",
  },
  {
    name: "feet",
    key: "F",
    title: "Mark the feet",
    help: "Click each foot that shows; the body is found again from them",
  },
  {
    name: "limb",
    key: "A",
    title: "Add a part",
    help: "Drag from its root to its tip",
  },
  { name: "figure", key: "M", title: "Brush the figure", help: "" },
  { name: "claim", key: "B", title: "Brush a part", help: "" },
  {
    name: "decal",
    key: "D",
    title: "Mark decals",
    help: "Click a mouth or an eye that should open and shut",
  },
] as const;

export type ToolName = (typeof toolList)[number]["name"];

// CSS pixels within which a click is on a mark, and a drag is only a click.
const reach = 12;
// Of the brush's radius: the least gap between a stroke's points.
const pointSpacing = 0.5;

/** Where a decal is shown, and clicked to remove it. */
export function placeOf(decal: Decal): Point {
  const [first, second] =
    "at" in decal && !Array.isArray(decal) ? decal.at : decal;
  return typeof first === "number" ? [first, Number(second)] : first;
}

export class Tools {
  readonly tool = new Signal<ToolName>("joints");
  readonly kind = new Signal("leg");
  readonly brush = new Signal<"paint" | "erase">("paint");
  /** CSS pixels across, so that zooming in makes it finer. */
  readonly brushSize = new Signal(28);
  /** The stroke or the limb that is being drawn. */
  readonly trail = new Signal<Point[]>([]);

  constructor(
    private readonly work: PictureWork,
    private readonly viewport: Viewport,
  ) {}

  get brushing(): boolean {
    return this.tool.value === "figure" || this.tool.value === "claim";
  }

  get brushRadius(): number {
    return Math.max(
      Math.round((5 * this.brushSize.value) / this.viewport.scale) / 10,
      0.5,
    );
  }

  /** A press that no tool wants goes on to pan the view. */
  press(press: PointerEvent): void {
    const { work } = this;
    const tool = this.tool.value;
    if (press.button !== 0 || tool === "joints") return;
    press.stopPropagation();
    const at = this.pointAt(press);
    if (tool === "limb")
      this.drawLine(press, at, (tip) => tip && this.addLimb(at, tip));
    else if (this.brushing) this.drawStroke(press, at);
    else if (tool === "decal") this.markDecal(press, at);
    else {
      work.draft.edit((cut) => {
        setOrOmit(cut, "feet", this.toggled(cut.feet ?? [], at), []);
        forgetParts(cut);
      });
    }
  }

  /** For the keyboard: a part that hangs from the body, to be moved after. */
  addLimbAtBody(): void {
    const [x, y] = this.work.rig.parts.find((part) => part.kind === "body")
      ?.joints[0] ?? [0, 0];
    this.addLimb([x, y], [x, y + this.work.opened.size[1] / 5]);
  }

  private pointAt(event: PointerEvent): Point {
    return this.work.snap(this.viewport.under(event));
  }

  /** Without the mark at that point, or if there is none, with one. */
  private toggled<T extends Decal>(marks: T[], at: Point): (T | Point)[] {
    const others = marks.filter(
      (mark) => distance(placeOf(mark), at) * this.viewport.scale > reach,
    );
    return others.length < marks.length ? others : [...marks, at];
  }

  private addLimb(root: Point, tip: Point): void {
    const { work } = this;
    work.draft.settle();
    work.adjustParts((cut) => {
      work.selected.value = {
        part: addPart(cut, this.kind.value, [root, tip], work.snap).name,
      };
    });
    work.draft.settle();
    this.tool.value = "joints";
  }

  /** `finish` is given where the line ends, or nothing after a mere click. */
  private drawLine(
    press: PointerEvent,
    start: Point,
    finish: (end?: Point) => void,
  ): void {
    drag(
      press,
      (event) => (this.trail.value = [start, this.pointAt(event)]),
      () => {
        const end = this.trail.value[1] ?? start;
        this.trail.value = [];
        finish(
          distance(start, end) * this.viewport.scale > reach ? end : undefined,
        );
      },
    );
  }

  /** A click leaves its size to be found, and a drag gives its radius. */
  private markDecal(press: PointerEvent, at: Point): void {
    this.drawLine(press, at, (edge) =>
      this.work.draft.edit((cut) => {
        const decals = cut.decals ?? [];
        const circle: Decal | undefined = edge && [
          ...at,
          Math.ceil(distance(at, edge)),
        ];
        setOrOmit(
          cut,
          "decals",
          circle ? [...decals, circle] : this.toggled(decals, at),
          [],
        );
      }),
    );
  }

  private drawStroke(press: PointerEvent, start: Point): void {
    const { work, brushRadius: radius } = this;
    const part =
      this.tool.value === "claim" ? work.selectedPart?.name : undefined;
    if (this.tool.value === "claim" && !part) return;
    const erase = (this.brush.value === "erase") !== press.shiftKey;
    this.trail.value = [start];
    const extend = (event: PointerEvent) => {
      const [trail, at] = [this.trail.value, this.pointAt(event)];
      if (distance(trail.at(-1) ?? at, at) > pointSpacing * radius)
        this.trail.value = [...trail, at];
    };
    drag(press, extend, () => {
      const stroke: Stroke = {
        ...(part && { part }),
        ...(erase && { erase }),
        radius,
        points: this.trail.value,
      };
      const add = (cut: { strokes?: Stroke[] }) =>
        void (cut.strokes ??= []).push(stroke);
      this.trail.value = [];
      if (part) work.editPart(part, (_, cut) => add(cut));
      else work.draft.edit(add);
    });
  }
}
