import { Signal } from "./ui/signal.js";

const same = (a: unknown, b: unknown) =>
  JSON.stringify(a) === JSON.stringify(b);

/** A file being edited, with undo. No version of it is ever changed in place. */
export class Draft<T> {
  private readonly history: Signal<{ past: T[]; present: T; future: T[] }>;
  private readonly saved: Signal<T>;
  private adjusting = false;

  constructor(opened: T) {
    this.history = new Signal({
      past: [] as T[],
      present: opened,
      future: [] as T[],
    });
    this.saved = new Signal(opened);
  }

  get value(): T {
    return this.history.value.present;
  }

  get canUndo(): boolean {
    return this.history.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.value.future.length > 0;
  }

  get unsaved(): boolean {
    return !same(this.value, this.saved.value);
  }

  markSaved(version: T): void {
    this.saved.value = version;
  }

  /** One step to undo. `change` is given a copy. */
  edit(change: (copy: T) => void): void {
    this.settle();
    this.adjust(change);
    this.settle();
  }

  /** Every adjustment until `settle` is undone together, as a drag should be. */
  adjust(change: (copy: T) => void): void {
    const { past, present } = this.history.value;
    const copy = structuredClone(present);
    change(copy);
    if (same(copy, present)) return;
    this.history.value = {
      past: this.adjusting ? past : [...past, present],
      present: copy,
      future: [],
    };
    this.adjusting = true;
  }

  readonly settle = (): void => {
    this.adjusting = false;
  };

  undo(): void {
    const { past, present, future } = this.history.value;
    const previous = past.at(-1);
    if (previous === undefined) return;
    this.settle();
    this.history.value = {
      past: past.slice(0, -1),
      present: previous,
      future: [...future, present],
    };
  }

  redo(): void {
    const { past, present, future } = this.history.value;
    const next = future.at(-1);
    if (next === undefined) return;
    this.history.value = {
      past: [...past, present],
      present: next,
      future: future.slice(0, -1),
    };
  }
}
