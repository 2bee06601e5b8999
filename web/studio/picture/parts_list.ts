import { button, fault, iconButton, section } from "../ui/controls.js";
import { box, html, rebuilt, svg } from "../ui/dom.js";
import { shortcut } from "../ui/shortcuts.js";
import { colourOf } from "./part_colours.js";
import { removePart, reorderPart } from "./parts.js";
import type { PictureWork } from "./picture_work.js";

function step(work: PictureWork, name: string | undefined, by: number): void {
  if (!name) return;
  work.editPart(name, (part, cut) =>
    reorderPart(cut, part, cut.parts.indexOf(part) + by),
  );
}

function remove(work: PictureWork, name: string | undefined): void {
  if (!name || work.partNamed(name)?.kind === "body") return;
  work.editPart(name, (part, cut) => removePart(cut, part));
}

function row(work: PictureWork, name: string, place: number): HTMLElement {
  const isSelected = () => work.selected.value?.part === name;
  const choose = button(
    svg(
      "svg",
      { class: "swatch", viewBox: "-1 -1 2 2" },
      svg("circle", { r: 1, fill: () => colourOf(work.partNamed(name)) }),
    ),
    () => (work.selected.value = isSelected() ? undefined : { part: name }),
    { class: "quiet name", "aria-label": name, "aria-pressed": isSelected },
  );
  choose.append(html("span", {}, name));
  const item = html(
    "li",
    { draggable: "true", "data-selected": isSelected },
    box(
      "row",
      choose,
      iconButton("up", `Bring ${name} forward`, () => step(work, name, -1)),
      iconButton("down", `Send ${name} back`, () => step(work, name, 1)),
      iconButton("remove", `Remove ${name}`, () => remove(work, name), {
        disabled: () => work.partNamed(name)?.kind === "body",
      }),
    ),
    fault(() => (work.complaint.part === place ? work.complaint.words : "")),
  );
  item.addEventListener("dragstart", (event) =>
    event.dataTransfer?.setData("text/plain", name),
  );
  item.addEventListener("dragover", (event) => event.preventDefault());
  item.addEventListener("drop", (event) => {
    event.preventDefault();
    work.editPart(
      event.dataTransfer?.getData("text/plain") ?? "",
      (part, cut) => reorderPart(cut, part, place),
    );
  });
  return item;
}

export function partsList(work: PictureWork): HTMLElement {
  shortcut("]", "Bring the part forward", () =>
    step(work, work.selectedPart?.name, -1),
  );
  shortcut("[", "Send the part back", () =>
    step(work, work.selectedPart?.name, 1),
  );
  shortcut("Delete", "Remove the part", () =>
    remove(work, work.selectedPart?.name),
  );
  shortcut("Escape", "Select nothing", () => (work.selected.value = undefined));
  const names = () => work.rig.parts.map(({ name }) => name);
  return section(
    "Parts, front to back",
    rebuilt(html("ul", { class: "list" }), names, (all) =>
      all.map((name, place) => row(work, name, place)),
    ),
  );
}
