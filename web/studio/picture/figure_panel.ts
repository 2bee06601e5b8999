import { button, hint, inWords, menu, section } from "../ui/controls.js";
import { box, html, rebuilt } from "../ui/dom.js";
import { setOrOmit } from "./cut.js";
import { forgetParts } from "./parts.js";
import type { PictureWork } from "./picture_work.js";
import { readDoubt } from "./remarks.js";

/** What gambol is unsure of. Those with a place are ringed on the picture. */
export function doubtsPanel(work: PictureWork): HTMLElement {
  const shape = () => {
    const model = work.model.answer.value;
    const doubts = model?.doubts.map((doubt) => readDoubt(doubt).words) ?? [];
    return { doubts: [...new Set(doubts)], onePiece: model?.onePiece };
  };
  const accept = () => {
    work.adjustParts(() => undefined);
    work.draft.settle();
  };
  return rebuilt(box("contents"), shape, ({ doubts, onePiece }) => [
    (doubts.length > 0 || onePiece) &&
      section(
        "Worth a look",
        html(
          "ul",
          { class: "doubts" },
          ...doubts.map((words) => html("li", {}, `${inWords(words)}.`)),
        ),
        onePiece &&
          hint(
            "The body is unclear, so it moves as one piece until you mend or accept it.",
          ),
        onePiece && button("Accept these parts", accept),
      ),
  ]);
}

export function figurePanel(work: PictureWork): HTMLElement {
  const { draft, vocabulary } = work;
  const choice = (
    key: "facing" | "view" | "skin",
    choices: string[],
    usual?: string,
  ) =>
    menu(inWords(key), choices, {
      get: () => work.rig[key],
      set: (value) => draft.edit((cut) => setOrOmit(cut, key, value, usual)),
    });
  const startAgain = () =>
    draft.edit((cut) => {
      forgetParts(cut);
      delete cut.feet;
      delete cut.facing;
      delete cut.view;
    });
  return section(
    "Figure",
    choice("facing", vocabulary.facings),
    choice("view", vocabulary.views),
    choice("skin", vocabulary.skins, "soft"),
    button("Find the parts again", startAgain),
  );
}
