// The settings of the selected part.
import {
  button,
  hint,
  inWords,
  menu,
  section,
  slider,
  tick,
} from "../ui/controls.js";
import { box, type Child, rebuilt } from "../ui/dom.js";
import { setOrOmit, type Part } from "./cut.js";
import {
  addJoint,
  isPaired,
  jointLimits,
  jointName,
  possibleParents,
  removeCopies,
  removeJoint,
  retypePart,
} from "./parts.js";
import type { PictureWork } from "./picture_work.js";

const [ownPaint, noPaint, copyOf] = ["Its own", "None", "Copy of "];

function paintMenu(work: PictureWork, part: Part): HTMLElement {
  const sources = work.rig.parts.filter(
    (other) =>
      other.kind === part.kind &&
      other.name !== part.name &&
      !other.hidden &&
      !other.copy_of,
  );
  return menu(
    "Paint",
    [ownPaint, ...sources.map(({ name }) => copyOf + name), noPaint],
    {
      get: () =>
        part.hidden ? noPaint : part.copy_of ? copyOf + part.copy_of : ownPaint,
      set: (choice) =>
        work.editPart(part.name, (edited, cut) => {
          removeCopies(cut, edited);
          setOrOmit(edited, "hidden", choice === noPaint, false);
          setOrOmit(
            edited,
            "copy_of",
            choice.startsWith(copyOf) ? choice.slice(copyOf.length) : undefined,
          );
        }),
    },
    String,
  );
}

function limbSettings(work: PictureWork, part: Part): Child[] {
  const { name } = part;
  const kinds = work.vocabulary.kinds.filter((kind) => kind !== "body");
  const parents = possibleParents(work.rig.parts, part).map(
    (other) => other.name,
  );
  const body =
    work.rig.parts.findLast(({ kind }) => kind === "body")?.name ?? "";
  return [
    menu("Kind", kinds, {
      get: () => part.kind,
      set: (kind) =>
        work.editPart(name, (edited, cut) =>
          retypePart(cut, edited, kind, work.snap),
        ),
    }),
    isPaired(part.kind) &&
      menu("Side", ["near", "far"], {
        get: () => part.side ?? "near",
        set: (side) => work.editPart(name, (edited) => (edited.side = side)),
      }),
    menu(
      "Hangs from",
      parents,
      {
        get: () =>
          part.parent ??
          work.model.answer.value?.rig.parts.find(
            (other) => other.name === name,
          )?.parent ??
          body,
        set: (parent) =>
          work.editPart(name, (edited) => (edited.parent = parent)),
      },
      String,
    ),
    paintMenu(work, part),
    part.kind === "leg" &&
      tick("Flip the knee's bend", {
        get: () => part.flip_bend ?? false,
        set: (flip) =>
          work.editPart(name, (edited) =>
            setOrOmit(edited, "flip_bend", flip, false),
          ),
      }),
  ];
}

function jointSettings(
  work: PictureWork,
  part: Part,
  index: number | undefined,
): Child[] {
  const { name, joints } = part;
  const [least, most] = jointLimits(part.kind);
  const widths = {
    min: work.grain,
    max: Math.max(...work.opened.size) / 4,
    step: work.grain,
  };
  return [
    index !== undefined &&
      slider(
        `${inWords(jointName(part, index))} radius`,
        widths,
        {
          get: () => work.radiusOf(name, index),
          set: (radius) => work.adjustRadius(name, index, radius),
        },
        work.draft.settle,
      ),
    least < most &&
      box(
        "row fill",
        button(
          "Add joint",
          () => work.editPart(name, (edited) => addJoint(edited, work.snap)),
          {
            "aria-label": "Add joint",
            disabled: joints.length >= most,
          },
        ),
        button(
          "Remove joint",
          () => work.editPart(name, (edited) => removeJoint(edited, index)),
          {
            "aria-label": "Remove joint",
            disabled: joints.length <= least,
          },
        ),
      ),
  ];
}

export function partPanel(work: PictureWork): HTMLElement {
  // Everything but where the joints are, which changes all through a drag.
  const shape = () => [
    work.selected.value,
    work.rig.parts.map((part) => ({ ...part, joints: part.joints.length })),
  ];
  return rebuilt(box("contents"), shape, () => {
    const part = work.selectedPart;
    if (!part) return [];
    return [
      section(
        part.name,
        ...(part.kind === "body"
          ? [hint("It takes the paint that no other part claims.")]
          : limbSettings(work, part)),
        ...jointSettings(work, part, work.selected.value?.joint),
      ),
    ];
  });
}
