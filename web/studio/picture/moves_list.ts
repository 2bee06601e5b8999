import { button, fault, section, textField } from "../ui/controls.js";
import { html, rebuilt } from "../ui/dom.js";
import { Signal } from "../ui/signal.js";
import type { MoveWork } from "./move_work.js";

function faultIn(name: string, taken: string[]): string {
  if (taken.includes(name))
    return "there is a move of that name; choose another";
  return /^\.|[/\\]/.test(name)
    ? "the name becomes a folder's; leave out slashes and a leading dot"
    : "";
}

export function movesList(move: MoveWork): HTMLElement {
  const states = () => move.work.model.answer.value?.states ?? [];
  const typed = new Signal("");
  const create = (name: string) => {
    typed.value = name;
    if (!name || faultIn(name, states())) return;
    move.create(name);
    queueMicrotask(() => (typed.value = ""));
  };
  const row = (name: string) =>
    html(
      "li",
      {
        "data-selected": () => move.name === name,
        "data-own": () => move.isOwn(name),
      },
      button(html("span", {}, name), () => move.show(name), {
        class: "quiet name",
        "aria-label": name,
        "aria-pressed": () => move.name === name,
      }),
    );
  return section(
    "Moves",
    rebuilt(html("ul", { class: "list" }), states, (names) => names.map(row)),
    textField(
      "New move",
      { get: () => typed.value, set: create },
      { placeholder: "Its name", maxlength: 40 },
    ),
    fault(() => (typed.value ? faultIn(typed.value, states()) : "")),
  );
}
