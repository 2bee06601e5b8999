import { messageOf } from "./server.js";
import { Signal } from "./ui/signal.js";

/**
 * The answer to a question that keeps changing. One request is under way at a
 * time, and of those that came meanwhile only the newest is sent.
 */
export class Latest<T> {
  /** The last good one, which outlives a refusal. */
  readonly answer = new Signal<T | undefined>(undefined);
  readonly refusal = new Signal("");
  readonly busy = new Signal(false);
  private waiting: (() => Promise<T>) | undefined;
  private running = false;

  request(question: () => Promise<T>): void {
    this.waiting = question;
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = this.busy.value = true;
    while (this.waiting) {
      const question = this.waiting;
      this.waiting = undefined;
      try {
        this.answer.value = await question();
        this.refusal.value = "";
      } catch (error) {
        this.refusal.value = messageOf(error);
      }
    }
    this.running = this.busy.value = false;
  }
}
