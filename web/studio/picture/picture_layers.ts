// What is drawn under the rig, in the picture's own coordinates.
import { middleOf } from "../geometry.js";
import type { Pen } from "../ui/surface.js";
import { themeColour } from "../ui/theme.js";
import type { Exploded } from "./exploded.js";
import { paintMesh } from "./mesh_painter.js";
import type { Model } from "./model.js";
import { tintOf } from "./part_colours.js";
import type { PictureWork } from "./picture_work.js";

// CSS pixels between the lines of the grid, at least.
const leastGridGap = 44;

/** With `showRemoved`, what was taken for backdrop shows through a veil. */
export function drawFigure(
  pen: Pen,
  work: PictureWork,
  showRemoved: boolean,
): void {
  const { size } = work.opened;
  const figure = work.figure.answer.value;
  pen.save();
  pen.imageSmoothingEnabled =
    (pen.getTransform().a * size[0]) / work.picture.width < 3;
  pen.imageSmoothingQuality = "high";
  pen.globalAlpha = showRemoved || !figure ? 1 : 0.12;
  pen.drawImage(work.picture, 0, 0, ...size);
  pen.globalAlpha = 1;
  if (showRemoved) {
    pen.fillStyle = themeColour("veil");
    pen.fillRect(0, 0, ...size);
  }
  if (figure) pen.drawImage(figure, 0, 0, ...size);
  pen.restore();
}

/** Washes each part's paint with its colour, or only that of the part named. */
export function drawClaims(pen: Pen, work: PictureWork, only?: string): void {
  const model = work.model.answer.value;
  if (!model) return;
  pen.save();
  pen.translate(...model.placing.shift);
  pen.scale(model.placing.scale, model.placing.scale);
  pen.globalAlpha = only ? 0.4 : 0.6;
  paintMesh(pen, model, model.rest, (name) =>
    (only ?? name) === name ? tintOf(work.partNamed(name)) : undefined,
  );
  pen.restore();
}

function setLettering(pen: Pen, scale: number): void {
  pen.font = `${11 / scale}px system-ui, sans-serif`;
  pen.fillStyle = themeColour("faint");
}

export function drawGrid(
  pen: Pen,
  [width, height]: [number, number],
  scale: number,
): void {
  const decade = 10 ** Math.floor(Math.log10(leastGridGap / scale));
  const step = Math.max(
    decade * ([1, 2, 5].find((n) => n * decade * scale >= leastGridGap) ?? 10),
    1,
  );
  setLettering(pen, scale);
  pen.beginPath();
  pen.textAlign = "center";
  for (let x = 0; x <= width; x += step) {
    pen.moveTo(x, 0);
    pen.lineTo(x, height);
    pen.fillText(String(x), x, -5 / scale);
  }
  pen.textAlign = "left";
  for (let y = 0; y <= height; y += step) {
    pen.moveTo(0, y);
    pen.lineTo(width, y);
    pen.fillText(String(y), width + 5 / scale, y + 4 / scale);
  }
  pen.lineWidth = 1 / scale;
  pen.strokeStyle = "rgb(128 128 128 / 0.45)";
  pen.stroke();
}

/** In the puppet's coordinates, unlike the rest. */
export function drawExploded(
  pen: Pen,
  model: Model,
  exploded: Exploded,
  scale: number,
): void {
  paintMesh(pen, model, exploded.vertices);
  setLettering(pen, scale);
  pen.textAlign = "center";
  for (const [name, box] of exploded.boxes) {
    pen.fillText(name, middleOf(box)[0], box.y + box.height + 9 / scale);
  }
}
