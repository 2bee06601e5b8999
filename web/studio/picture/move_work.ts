import { clamp } from "../geometry.js";
import { Signal } from "../ui/signal.js";
import { type Action, changeMotion, setOrOmit, type Key } from "./cut.js";
import type { Take } from "./model.js";
import type { PictureWork } from "./picture_work.js";

/** Keys are put on whole frames at this rate, so that each is seen. */
export const keyRate = 24;
const latestKey = 10; // Seconds, as in a cut file.

const onFrame = (seconds: number) =>
  Number((Math.round(seconds * keyRate) / keyRate).toFixed(4));

const newMove: Key[] = [{ at: 0.25, crouch: 0.15, arms: 30 }, { at: 0.75 }];

/** The move on the timeline: where it is playing, and its key poses. */
export class MoveWork {
  readonly seconds = new Signal(0);
  readonly playing = new Signal(true);
  readonly keyIndex = new Signal<number | undefined>(undefined);

  constructor(readonly work: PictureWork) {}

  get name(): string {
    return this.work.state.value;
  }

  get take(): Take | undefined {
    return this.work.model.answer.value?.take;
  }

  get duration(): number {
    const { take } = this;
    return take ? take.frames.length / take.fps : 1;
  }

  get frame(): number {
    const { take } = this;
    return take
      ? clamp(
          Math.round(this.seconds.value * take.fps),
          0,
          take.frames.length - 1,
        )
      : 0;
  }

  /** Whether the cut file holds this move, as opposed to gambol. */
  isOwn(name: string): boolean {
    return Object.hasOwn(this.work.draft.value.motion?.actions ?? {}, name);
  }

  /** Undefined for the moves that come from the gait. */
  get action(): Action | undefined {
    const { name, work } = this;
    const own = this.isOwn(name)
      ? work.draft.value.motion?.actions?.[name]
      : undefined;
    return Array.isArray(own)
      ? { keys: own }
      : (own ?? work.model.answer.value?.actions[name]);
  }

  get key(): Key | undefined {
    return this.action?.keys[this.keyIndex.value ?? -1];
  }

  show(name: string): void {
    this.work.state.value = name;
    this.keyIndex.value = undefined;
    this.seconds.value = 0;
    this.playing.value = true;
  }

  pauseAt(seconds: number): void {
    this.playing.value = false;
    this.seconds.value = clamp(seconds, 0, this.duration);
  }

  selectKey(index: number): void {
    this.keyIndex.value = index;
    this.playing.value = false;
    this.seconds.value = this.key?.at ?? 0;
  }

  /** As `Draft.adjust`. With no action, the file forgets the move. */
  private store(name: string, action: Action | undefined): void {
    const written =
      action && (action.loop || action.over_walk ? action : action.keys);
    this.work.draft.adjust((cut) =>
      changeMotion(cut, (motion) => {
        const actions = Object.entries({ ...motion.actions, [name]: written });
        setOrOmit(
          motion,
          "actions",
          Object.fromEntries(
            actions.flatMap(([key, kept]) => (kept ? [[key, kept]] : [])),
          ),
          {},
        );
      }),
    );
  }

  adjust(change: (action: Action) => void): void {
    const action = structuredClone(this.action);
    if (!action) return;
    change(action);
    this.store(this.name, action);
  }

  edit(change: (action: Action) => void): void {
    this.adjust(change);
    this.work.draft.settle();
  }

  adjustKey(change: (key: Key) => void): void {
    this.adjust(({ keys }) => {
      const key = keys[this.keyIndex.value ?? -1];
      if (key) change(key);
    });
  }

  /** Moves the selected key in time, as far as its neighbours allow. */
  retime(seconds: number): void {
    const index = this.keyIndex.value ?? 0;
    const keys = this.action?.keys ?? [];
    const earliest =
      (keys[index - 1]?.at ?? (keys.length > 1 ? -1 / keyRate : 0)) +
      1 / keyRate;
    const latest = (keys[index + 1]?.at ?? latestKey) - 1 / keyRate;
    if (earliest > latest + 0.001) return;
    this.adjustKey(
      (key) => (key.at = onFrame(clamp(seconds, earliest, latest))),
    );
    this.selectKey(index);
  }

  /** Adds a key at the playhead, posed between its neighbours. */
  addKey(): void {
    const keys = this.action?.keys ?? [];
    const at = onFrame(this.seconds.value);
    const next = keys.findIndex((key) => key.at > at - 0.5 / keyRate);
    const place = next < 0 ? keys.length : next;
    const before = keys[place - 1] ?? { at: 0 };
    const after = keys[place] ?? before;
    if (next < 0 || after.at > at + 0.5 / keyRate) {
      const share =
        after === before ? 0 : (at - before.at) / (after.at - before.at);
      const key: Key = { at };
      for (const { name } of this.work.vocabulary.channels) {
        const value =
          Number(before[name] ?? 0) * (1 - share) +
          Number(after[name] ?? 0) * share;
        setOrOmit(key, name, Number(value.toFixed(2)), 0);
      }
      this.edit((action) => action.keys.splice(place, 0, key));
    }
    this.selectKey(place);
  }

  /** A move must keep a key after its start. */
  get canRemoveKey(): boolean {
    const { key } = this;
    return (
      key !== undefined &&
      (this.action?.keys ?? []).some((other) => other !== key && other.at > 0)
    );
  }

  removeKey(): void {
    if (!this.canRemoveKey) return;
    this.edit(({ keys }) => keys.splice(this.keyIndex.value ?? 0, 1));
    this.keyIndex.value = undefined;
  }

  create(name: string): void {
    this.store(name, { keys: newMove });
    this.work.draft.settle();
    this.show(name);
    this.selectKey(0);
  }

  forget(): void {
    this.store(this.name, undefined);
    this.work.draft.settle();
    this.keyIndex.value = undefined;
  }
}
