import type { Desk } from "./desk.js";
import { Latest } from "./latest.js";
import { askJson } from "./server.js";
import {
  bound,
  button,
  dialog,
  fault,
  hint,
  menu,
  tick,
} from "./ui/controls.js";
import { box, html, rebuilt } from "./ui/dom.js";
import { Signal } from "./ui/signal.js";

interface Exported {
  folder: string;
  files: string[];
  warnings: string[];
}

const targetNames: Record<string, string> = {
  pixi: "PixiJS",
  phaser: "Phaser",
  aseprite: "Aseprite",
  godot: "Godot 4",
  godot3: "Godot 3",
  unity: "Unity",
  grid: "Sprite sheet",
  apng: "Animated PNG",
  mp4: "MP4",
  webm: "WebM",
  gltf: "glTF rig",
  "godot-rig": "Godot 4 rig",
  spine: "Spine rig",
};

function outcome({ folder, files, warnings }: Exported): HTMLElement {
  return html(
    "div",
    { class: "exported", role: "status" },
    html("p", {}, "Written to ", html("code", {}, folder)),
    html("ul", {}, ...files.map((file) => html("li", {}, file))),
    ...warnings.map((warning) => hint(warning)),
  );
}

/** `saveFirst` throws if what is on the page is not what is on disk. */
export function exportDialog(
  desk: Desk,
  name: string,
  isPuppet: boolean,
  saveFirst: () => Promise<void>,
): HTMLDialogElement {
  const targets = new Signal<string[]>([]);
  const moves = new Signal("basic");
  const result = new Latest<Exported>();
  const start = () =>
    result.request(async () => {
      result.answer.value = undefined;
      await saveFirst();
      return askJson(
        "export",
        { name },
        { targets: targets.value, moves: moves.value },
      );
    });
  const choice = (target: string) =>
    tick(targetNames[target] ?? target, {
      get: () => targets.value.includes(target),
      set: (wanted) => {
        targets.value = wanted
          ? [...targets.value, target]
          : targets.value.filter((other) => other !== target);
      },
    });

  const sheet = dialog(
    "Export",
    hint(
      "Frames, a strip, a GIF and a WebP are always made. Tick whatever else you need.",
    ),
    box("targets", ...desk.vocabulary.targets.map(choice)),
    isPuppet && menu("Moves", desk.vocabulary.moveSets, bound(moves)),
    fault(() => result.refusal.value),
    rebuilt(
      box(""),
      () => result.answer.value,
      (exported) => [exported && outcome(exported)],
    ),
    box(
      "row end",
      button("Close", () => sheet.close()),
      button(
        () => (result.busy.value ? "Exporting…" : "Save and export"),
        start,
        {
          class: "primary",
          disabled: () => result.busy.value,
        },
      ),
    ),
  );
  return sheet;
}
