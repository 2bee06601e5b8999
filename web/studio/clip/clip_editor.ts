import type { Editor } from "../editor.js";
import { withoutFileAndLine } from "../server.js";
import {
  button,
  fault,
  hint,
  section,
  textField,
  tick,
} from "../ui/controls.js";
import { box, html } from "../ui/dom.js";
import { clipPane } from "./clip_pane.js";
import { type Choices, ClipWork, type OpenedClip } from "./clip_work.js";
import { cutTrack } from "./cut_track.js";
import { searchPanel } from "./search_panel.js";
import { swayPanel } from "./sway.js";

function cutPanel(work: ClipWork): HTMLElement {
  const { draft } = work;
  const verdict = () => (work.loops ? work.verdict.answer.value : undefined);
  const seam = () =>
    `The wrap is ${verdict()?.seam.toFixed(1) ?? ""} times a usual step`;
  const jumps = () => verdict()?.passes === false;
  const leaveToGambol = () =>
    draft.edit((choices) => {
      choices.start =
        choices.length =
        choices.once =
        choices.any_seam =
          undefined;
    });
  return section(
    "Cut",
    textField(
      "Move",
      {
        get: () => draft.value.state ?? "",
        set: (state) =>
          draft.edit((choices) => (choices.state = state || undefined)),
      },
      { placeholder: "walk, run, idle…", maxlength: 40 },
    ),
    fault(() => withoutFileAndLine(work.verdict.refusal.value)),
    tick("Loops", {
      get: () => work.loops,
      set: (loops) => {
        work.choose(work.span, loops);
        draft.settle();
      },
    }),
    tick("Keep it even if the wrap jumps", {
      get: () => draft.value.any_seam ?? false,
      set: (keep) =>
        draft.edit((choices) => (choices.any_seam = keep || undefined)),
    }),
    hint(() => (verdict() && !jumps() ? `${seam()}; 1 is seamless.` : "")),
    fault(() => (jumps() ? `${seam()}, so it will jump; move an end` : "")),
    fault(() => work.verdict.answer.value?.refusal ?? ""),
    button("Let gambol choose", leaveToGambol, {
      disabled: () => !work.chosenByHand,
    }),
  );
}

function commandPanel(work: ClipWork): HTMLElement {
  const command = () => work.verdict.answer.value?.command ?? "";
  return section(
    "The same as a command",
    html("code", { class: "command" }, command),
    html(
      "p",
      { class: "hint", hidden: () => !work.draft.value.sway },
      `The sway has no flag; it is read from ${work.opened.file}.`,
    ),
    button("Copy", () => void navigator.clipboard.writeText(command())),
  );
}

export function clipEditor(opened: OpenedClip): Editor<Choices> {
  const work = new ClipWork(opened);
  return {
    opened,
    draft: work.draft,
    isPuppet: false,
    body: html(
      "main",
      { class: "clip-view" },
      box("column", clipPane(work), cutTrack(work)),
      html(
        "aside",
        {},
        cutPanel(work),
        searchPanel(work),
        swayPanel(work),
        commandPanel(work),
      ),
    ),
  };
}
