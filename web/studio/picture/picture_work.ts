import type { Runtime } from "../../runtime/index.js";
import type { Opened, Vocabulary } from "../desk.js";
import { Draft } from "../draft.js";
import { clamp } from "../geometry.js";
import { Latest } from "../latest.js";
import { askPicture } from "../server.js";
import { onChange, onCleanup, Signal, watch } from "../ui/signal.js";
import type { Cut, Part, Rig } from "./cut.js";
import { fetchModel, type Model } from "./model.js";
import { type ListedCut, listParts, type Snap } from "./parts.js";
import { type Complaint, readRefusal } from "./remarks.js";

export type OpenedPicture = Opened<Cut> & {
  kind: "picture";
};

// Pixels. On a smaller picture, points are kept to a tenth of a pixel.
const wholePixelSide = 256;

/** What every view of an opened picture shares. */
export class PictureWork {
  readonly draft: Draft<Cut>;
  readonly model = new Latest<Model>();
  /** The figure on transparency, after the strokes on it. */
  readonly figure = new Latest<ImageBitmap>();
  readonly selected = new Signal<{ part: string; joint?: number } | undefined>(
    undefined,
  );
  /** While a joint is held, the puppet is cut small so as to keep up. */
  readonly hurried = new Signal(false);
  /** The move on the timeline, if that is showing. */
  readonly state = new Signal("");

  constructor(
    readonly opened: OpenedPicture,
    readonly picture: ImageBitmap,
    readonly vocabulary: Vocabulary,
    runtime: Runtime,
  ) {
    const { name } = opened;
    this.draft = new Draft(opened.choices);
    watch(() => {
      const query = {
        name,
        quick: Number(this.hurried.value),
        state: this.state.value,
      };
      const cut = this.draft.value;
      this.model.request(() => fetchModel(runtime, query, cut));
    });
    watch(() => {
      const model = this.model.answer.value;
      onCleanup(() => model?.puppet.free());
    });
    onChange(
      () => this.draft.value.strokes?.filter((stroke) => !stroke.part),
      () =>
        this.figure.request(() =>
          askPicture("figure", { name }, this.draft.value),
        ),
    );
  }

  /** The file's own parts, or else those that were found. */
  get rig(): Rig {
    const cut = this.draft.value;
    const found = this.model.answer.value?.rig;
    return {
      facing: cut.facing ?? found?.facing ?? "",
      view: cut.view ?? found?.view ?? "",
      skin: cut.skin ?? found?.skin ?? "",
      parts: cut.parts ?? found?.parts ?? [],
    };
  }

  get selectedPart(): Part | undefined {
    return this.partNamed(this.selected.value?.part);
  }

  get complaint(): Complaint {
    return readRefusal(this.model.refusal.value);
  }

  partNamed(name: string | undefined): Part | undefined {
    return this.rig.parts.find((part) => part.name === name);
  }

  /** A joint's own radius, or else the one that was measured. */
  radiusOf(name: string, joint: number): number {
    const measured = this.model.answer.value?.rig.parts.find(
      (part) => part.name === name,
    );
    return (
      this.partNamed(name)?.joints[joint]?.[2] ??
      measured?.joints[joint]?.[2] ??
      0
    );
  }

  /** The step between the points that the file can hold. */
  get grain(): number {
    return Math.max(...this.opened.size) < wholePixelSide ? 0.1 : 1;
  }

  readonly snap: Snap = ([x, y]) => {
    const [width, height] = this.opened.size;
    const kept = (value: number, most: number) =>
      Number(clamp(value, 0, most).toFixed(this.grain < 1 ? 1 : 0));
    return [kept(x, width), kept(y, height)];
  };

  /** As `Draft.adjust`, on a file that lists its parts. */
  adjustParts(change: (cut: ListedCut) => void): void {
    const { rig } = this;
    if (rig.parts.length > 0)
      this.draft.adjust((cut) => change(listParts(cut, rig)));
  }

  adjustPart(name: string, change: (part: Part, cut: ListedCut) => void): void {
    this.adjustParts((cut) => {
      const part = cut.parts.find((other) => other.name === name);
      if (part) change(part, cut);
    });
  }

  adjustRadius(name: string, index: number, radius: number): void {
    this.adjustPart(name, ({ joints }) => {
      const joint = joints[index];
      if (joint) joint[2] = Math.max(this.snap([radius, 0])[0], this.grain);
    });
  }

  /** One step to undo. The part stays selected, even if it is renamed. */
  editPart(name: string, change: (part: Part, cut: ListedCut) => void): void {
    this.draft.settle();
    this.adjustPart(name, (part, cut) => {
      change(part, cut);
      this.selected.value = { part: part.name };
    });
    this.draft.settle();
  }
}
