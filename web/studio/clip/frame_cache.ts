import { askPicture, messageOf } from "../server.js";
import { Signal } from "../ui/signal.js";

// Frames kept, at up to 2 MB each.
const capacity = 300;
const mostRequests = 3;

/** A clip's keyed frames, fetched as they are wanted. */
export class FrameCache {
  readonly refusal = new Signal("");
  private readonly frames = new Signal(new Map<number, ImageBitmap>());
  private readonly requested = new Set<number>();

  constructor(private readonly name: string) {}

  /** Undefined until it has come. A watcher that asks runs again then. */
  at(index: number): ImageBitmap | undefined {
    const frame = this.frames.value.get(index);
    const mayAsk =
      !this.requested.has(index) && this.requested.size < mostRequests;
    if (!frame && mayAsk) void this.fetch(index);
    return frame;
  }

  private async fetch(index: number): Promise<void> {
    this.requested.add(index);
    try {
      const frame = await askPicture("frame", { name: this.name, index });
      this.requested.delete(index);
      this.frames.value = new Map(
        [...this.frames.value].slice(1 - capacity),
      ).set(index, frame);
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }
}
