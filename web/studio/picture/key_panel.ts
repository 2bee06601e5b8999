import type { Dial } from "../desk.js";
import {
  button,
  hint,
  inWords,
  menu,
  section,
  slider,
  textField,
  tick,
} from "../ui/controls.js";
import { box, type Child, html, rebuilt } from "../ui/dom.js";
import { setOrOmit } from "./cut.js";
import type { MoveWork } from "./move_work.js";

// docs/moves.md says what each does. Any that is not listed goes under "More".
const groups: Record<string, string[]> = {
  Body: ["forward", "up", "crouch", "lean", "squash", "nod"],
  Arms: ["arms", "elbows", "stagger"],
  Legs: [
    "airborne",
    "tuck",
    "spread",
    "point",
    "step",
    "stamp",
    "pedal",
    "scissor",
  ],
  Strike: ["strike", "aim", "cock", "blade"],
};

// Degrees. Two whole turns are allowed, but would make a slider too coarse.
const widestAngle = 180;

function channelSlider(move: MoveWork, { name, most }: Dial): HTMLElement {
  const value = () => Number(move.key?.[name] ?? 0);
  const max = Math.max(Math.min(most, widestAngle), Math.abs(value()));
  return slider(
    inWords(name),
    { min: -max, max, step: most > 10 ? 1 : 0.01 },
    {
      get: value,
      set: (to) => {
        move.pauseAt(move.key?.at ?? 0);
        move.adjustKey((key) => setOrOmit(key, name, to, 0));
      },
    },
    move.work.draft.settle,
  );
}

function keySettings(move: MoveWork, index: number): Child[] {
  const { channels, eases } = move.work.vocabulary;
  const word = (name: "ease" | "event", usual: string) => ({
    get: () => move.key?.[name] ?? usual,
    set: (value: string) => {
      move.adjustKey((key) => setOrOmit(key, name, value, usual));
      move.work.draft.settle();
    },
  });
  const groupOf = ({ name }: Dial) =>
    Object.keys(groups).find((title) => groups[title]?.includes(name)) ??
    "More";
  const folds = [...Object.keys(groups), "More"].map((title) => {
    const own = channels.filter((channel) => groupOf(channel) === title);
    const open = title === "Body" || own.some(({ name }) => move.key?.[name]);
    return html(
      "details",
      { open },
      html("summary", {}, title),
      ...own.map((channel) => channelSlider(move, channel)),
    );
  });
  return [
    section(
      `Key ${index + 1}`,
      menu("Ease", eases, word("ease", "smooth")),
      textField("Event", word("event", ""), { placeholder: "Such as hit" }),
      ...folds,
    ),
  ];
}

function moveSettings(move: MoveWork): HTMLElement {
  if (!move.action) {
    return section(
      move.name,
      hint(
        "This comes from the gait, so it has no keys. Change it under Walk.",
      ),
    );
  }
  const flag = (label: string, name: "loop" | "over_walk") =>
    tick(label, {
      get: () => move.action?.[name] ?? false,
      set: (value) =>
        move.edit((action) => setOrOmit(action, name, value, false)),
    });
  return section(
    move.name,
    move.key
      ? undefined
      : hint("Choose a key on the timeline to change its pose."),
    flag("Loops", "loop"),
    flag("Plays over a walk", "over_walk"),
    button("Discard my version", () => move.forget(), {
      hidden: () => !move.isOwn(move.name),
    }),
  );
}

export function keyPanel(move: MoveWork): HTMLElement {
  const shape = () => ({
    name: move.name,
    keyed: Boolean(move.action),
    index: move.key && move.keyIndex.value,
  });
  return rebuilt(box("contents"), shape, ({ index }) => [
    moveSettings(move),
    ...(index === undefined ? [] : keySettings(move, index)),
  ]);
}
