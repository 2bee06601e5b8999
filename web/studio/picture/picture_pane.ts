import { boundsOf, type Point, type Rectangle } from "../geometry.js";
import {
  bound,
  fault,
  hint,
  iconButton,
  menu,
  segments,
  slider,
} from "../ui/controls.js";
import { box, type Child, html, rebuilt, svg } from "../ui/dom.js";
import { describeKeys, shortcut } from "../ui/shortcuts.js";
import { onChange, Signal, watch } from "../ui/signal.js";
import { Surface } from "../ui/surface.js";
import { Viewport } from "../ui/viewport.js";
import { explode, type Exploded } from "./exploded.js";
import { marksOverlay } from "./marks_overlay.js";
import {
  drawClaims,
  drawExploded,
  drawFigure,
  drawGrid,
} from "./picture_layers.js";
import type { PictureWork } from "./picture_work.js";
import { rigOverlay } from "./rig_overlay.js";
import { toolList, type ToolName, Tools } from "./tools.js";

const looks = ["picture", "parts", "grid", "exploded"] as const;
type Look = (typeof looks)[number];

function toolOptions(work: PictureWork, tools: Tools, name: ToolName): Child[] {
  const help = toolList.find((tool) => tool.name === name)?.help;
  if (name === "limb") {
    const kinds = work.vocabulary.kinds.filter((kind) => kind !== "body");
    shortcut("Enter", "Add the part without dragging", () =>
      tools.addLimbAtBody(),
    );
    return [menu("Add", kinds, bound(tools.kind)), hint(help)];
  }
  if (help) return [hint(help)];
  describeKeys("Shift", "Erase while held");
  const target = () =>
    name === "figure"
      ? "The figure"
      : (work.selectedPart?.name ?? "Choose a part in the list");
  return [
    hint(target),
    segments("Brush", ["paint", "erase"], bound(tools.brush)),
    slider("Size", { min: 4, max: 160, step: 2 }, bound(tools.brushSize)),
  ];
}

function toolStrip(
  tools: Tools,
  look: Signal<Look>,
  viewport: Viewport,
): HTMLElement {
  const buttons = toolList.map(({ name, key, title }) => {
    const choose = () => {
      tools.tool.value = name;
      if (look.value === "exploded") look.value = "picture";
    };
    shortcut(key, title, choose);
    return iconButton(name, title, choose, {
      title: `${title} (${key})`,
      "aria-pressed": () => tools.tool.value === name,
    });
  });
  return box(
    "float tools",
    ...buttons,
    html("hr"),
    iconButton("fit", "Fit to the view", () => viewport.fit()),
  );
}

/** The picture with its rig, and the tools that mend it. */
export function picturePane(work: PictureWork): HTMLElement {
  const look = new Signal<Look>("picture");
  const exploded = new Signal<Exploded | undefined>(undefined);
  const pointer = new Signal<Point | undefined>(undefined);
  const surface = new Surface("The picture");

  const content = (): Rectangle =>
    exploded.value ? boundsOf(exploded.value.vertices) : work.opened.bounds;
  const viewport = new Viewport(surface, content);
  const tools = new Tools(work, viewport);

  watch(() => {
    const model =
      look.value === "exploded" ? work.model.answer.value : undefined;
    exploded.value = model && explode(model);
  });
  onChange(
    () => look.value === "exploded",
    () => viewport.fit(),
  );
  shortcut("G", "Picture, parts, grid, exploded", () => {
    look.value = looks[looks.indexOf(look.value) + 1] ?? "picture";
  });
  surface.show((pen) => {
    viewport.apply(pen);
    const model = exploded.value && work.model.answer.value;
    if (model && exploded.value) {
      drawExploded(pen, model, exploded.value, viewport.scale);
      return;
    }
    const tool = tools.tool.value;
    drawFigure(pen, work, tool === "figure");
    const chosen = work.selected.value?.part;
    if (look.value === "parts" || tool === "claim") drawClaims(pen, work);
    else if (chosen && tool === "joints") drawClaims(pen, work, chosen);
    if (look.value === "grid") drawGrid(pen, work.opened.size, viewport.scale);
  });

  const overlay = svg(
    "svg",
    {
      class: "overlay",
      "data-tool": () => (exploded.value ? "none" : tools.tool.value),
    },
    svg(
      "g",
      { transform: () => viewport.matrix.toString() },
      rigOverlay(work, viewport),
      marksOverlay(work, viewport, tools, pointer),
    ),
  );
  overlay.addEventListener("pointerdown", (press) => {
    if (!exploded.value) tools.press(press);
  });
  overlay.addEventListener(
    "pointermove",
    (event) => (pointer.value = viewport.under(event)),
  );
  overlay.addEventListener("pointerleave", () => (pointer.value = undefined));

  const pane = box(
    "pane",
    surface.canvas,
    toolStrip(tools, look, viewport),
    rebuilt(
      box("float top"),
      () => !exploded.value && tools.tool.value,
      (name) =>
        name
          ? toolOptions(work, tools, name)
          : [hint("Each part, with the paint restored behind the others")],
    ),
    overlay,
    box("float bottom", segments("Show", looks, bound(look))),
    box(
      "float message",
      fault(() =>
        work.complaint.part === undefined ? work.complaint.words : "",
      ),
    ),
  );
  viewport.steerFrom(pane);
  return pane;
}
