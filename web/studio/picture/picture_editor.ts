import { loadRuntime } from "../../runtime/index.js";
import type { Vocabulary } from "../desk.js";
import type { Editor } from "../editor.js";
import { askPicture } from "../server.js";
import { bound, segments } from "../ui/controls.js";
import { box, type Child, html, rebuilt } from "../ui/dom.js";
import { shortcut } from "../ui/shortcuts.js";
import { onCleanup, Signal, watch } from "../ui/signal.js";
import type { Cut } from "./cut.js";
import { doubtsPanel, figurePanel } from "./figure_panel.js";
import { gaitPanel } from "./gait_panel.js";
import { keyPanel } from "./key_panel.js";
import { requirePainter } from "./mesh_painter.js";
import { movePane } from "./move_pane.js";
import { MoveWork } from "./move_work.js";
import { movesList } from "./moves_list.js";
import { partPanel } from "./part_panel.js";
import { partsList } from "./parts_list.js";
import { picturePane } from "./picture_pane.js";
import { type OpenedPicture, PictureWork } from "./picture_work.js";
import { stage } from "./stage.js";
import { timeline } from "./timeline.js";

const side = (...children: Child[]) => html("aside", {}, ...children);

const views = {
  rig: (work: PictureWork) => [
    picturePane(work),
    stage(work),
    side(
      doubtsPanel(work),
      partsList(work),
      partPanel(work),
      figurePanel(work),
    ),
  ],
  walk: (work: PictureWork) => [stage(work), side(...gaitPanel(work))],
  moves: (work: PictureWork) => {
    const move = new MoveWork(work);
    const onionSkin = new Signal(true);
    move.show("jump");
    onCleanup(() => (work.state.value = ""));
    watch(() => {
      // Undoing can take away the move that is showing.
      const known = work.model.answer.value?.states.includes(move.name) ?? true;
      if (!known && !move.isOwn(move.name)) move.show("idle");
    });
    return [
      side(movesList(move)),
      box("column", movePane(move, onionSkin), timeline(move, onionSkin)),
      side(keyPanel(move)),
    ];
  },
};

export async function pictureEditor(
  opened: OpenedPicture,
  vocabulary: Vocabulary,
): Promise<Editor<Cut>> {
  requirePainter();
  const [runtime, picture] = await Promise.all([
    loadRuntime("gambol.wasm"),
    askPicture("picture", { name: opened.name }),
  ]);
  const work = new PictureWork(opened, picture, vocabulary, runtime);
  const names = ["rig", "walk", "moves"] as const;
  const tab = new Signal<keyof typeof views>("rig");
  names.forEach((name, index) =>
    shortcut(String(index + 1), `Go to ${name}`, () => (tab.value = name)),
  );
  return {
    opened,
    draft: work.draft,
    isPuppet: true,
    tabs: segments("View", names, bound(tab)),
    body: rebuilt(
      html("main", { class: () => `${tab.value}-view` }),
      () => tab.value,
      (name) => views[name](work),
    ),
  };
}
