import type { Opened } from "./desk.js";
import type { Draft } from "./draft.js";
import { askJson, messageOf, Refusal } from "./server.js";
import { button } from "./ui/controls.js";
import { html, listen } from "./ui/dom.js";
import { Signal } from "./ui/signal.js";

const conflictStatus = 409;

/** Keeps a draft and its file together, and never loses either unasked. */
export class Saving<T extends object> {
  readonly refusal = new Signal("");
  private readonly changedOnDisk = new Signal(false);
  private stamp: string;
  private discarding = false;
  private saves = Promise.resolve(true);

  constructor(
    private readonly opened: Opened<T>,
    private readonly draft: Draft<T>,
  ) {
    this.stamp = opened.stamp;
    listen("beforeunload", (event) => {
      if (draft.unsaved && !this.discarding) event.preventDefault();
    });
    listen("focus", () => void this.checkDisk());
  }

  /** Resolves to whether the file was written. */
  save(overwrite = false): Promise<boolean> {
    // Each save needs the stamp that the one before it returns.
    return (this.saves = this.saves.then(() => this.write(overwrite)));
  }

  private async write(overwrite: boolean): Promise<boolean> {
    const version = this.draft.value;
    try {
      const query = {
        name: this.opened.name,
        stamp: overwrite ? await this.stampOnDisk() : this.stamp,
      };
      this.stamp = (
        await askJson<{ stamp: string }>("save", query, version)
      ).stamp;
    } catch (error) {
      const conflict =
        error instanceof Refusal && error.status === conflictStatus;
      this.changedOnDisk.value = conflict;
      this.refusal.value = conflict ? "" : `Not saved: ${messageOf(error)}`;
      return false;
    }
    this.draft.markSaved(version);
    this.changedOnDisk.value = false;
    this.refusal.value = "";
    return true;
  }

  private async stampOnDisk(): Promise<string> {
    return (
      await askJson<{ stamp: string }>("stamp", { name: this.opened.name })
    ).stamp;
  }

  private async checkDisk(): Promise<void> {
    await this.saves;
    this.changedOnDisk.value =
      (await this.stampOnDisk().catch(() => this.stamp)) !== this.stamp;
  }

  conflictNotice(): HTMLElement {
    const reload = () => {
      this.discarding = true;
      location.reload();
    };
    return html(
      "div",
      {
        class: "notice",
        role: "alert",
        hidden: () => !this.changedOnDisk.value,
      },
      html(
        "span",
        {},
        `${this.opened.file} has changed on disk since it was opened.`,
      ),
      button("Load that version", reload),
      button("Replace it with mine", () => void this.save(true)),
    );
  }
}
