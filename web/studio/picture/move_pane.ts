import { boundsOf, type Rectangle } from "../geometry.js";
import { fault } from "../ui/controls.js";
import { box } from "../ui/dom.js";
import { onChange, Signal } from "../ui/signal.js";
import { everyFrame, Surface } from "../ui/surface.js";
import { themeColour } from "../ui/theme.js";
import { Viewport } from "../ui/viewport.js";
import { paintMesh, type Tint } from "./mesh_painter.js";
import type { MoveWork } from "./move_work.js";

// Frames from the one shown, furthest first. Earlier is warm and later is cool.
const ghosts = [-4, 4, -2, 2];
const earlier: Tint = [0.93, 0.4, 0.25, 0.75];
const later: Tint = [0.2, 0.55, 0.95, 0.75];

/** The frames that `animate` would make of the move. */
export function movePane(
  move: MoveWork,
  onionSkin: Signal<boolean>,
): HTMLElement {
  const surface = new Surface("The move");
  const framing = new Signal<Rectangle>({ x: 0, y: 0, width: 1, height: 1 });
  const viewport = new Viewport(surface, () => framing.value);
  // Only for another move, so that the view holds still while one is posed.
  onChange(
    () => move.take?.state,
    () => {
      const corners = (move.take?.frames ?? [])
        .map(boundsOf)
        .flatMap(({ x, y, width, height }) => [x, y, x + width, y + height]);
      if (corners.length > 0)
        framing.value = boundsOf(Float32Array.from(corners));
    },
  );
  everyFrame((seconds) => {
    if (move.playing.value)
      move.seconds.value = (move.seconds.value + seconds) % move.duration;
  });

  const frame = new Signal(0);
  onChange(
    () => move.frame,
    (index) => (frame.value = index),
  );
  surface.show((pen) => {
    const model = move.work.model.answer.value;
    const frames = model?.take?.frames ?? [];
    const vertices = frames[frame.value];
    if (!model || !vertices) return;
    const { width, height } = surface.size.value;
    pen.fillStyle = themeColour("ground");
    pen.fillRect(
      0,
      viewport.matrix.transformPoint(model.puppet.anchor).y,
      width,
      height,
    );
    viewport.apply(pen);
    for (const offset of onionSkin.value && !move.playing.value ? ghosts : []) {
      const ghost = frames[frame.value + offset];
      pen.globalAlpha = 0.6 / Math.abs(offset);
      if (ghost)
        paintMesh(pen, model, ghost, () => (offset < 0 ? earlier : later));
    }
    pen.globalAlpha = 1;
    paintMesh(pen, model, vertices);
  });

  const pane = box(
    "pane",
    surface.canvas,
    box(
      "float message",
      fault(() => move.work.complaint.words),
    ),
  );
  viewport.steerFrom(pane);
  return pane;
}
