// The live puppet, walking on the ground or driven by the keys.
import type { Frame } from "../../runtime/index.js";
import { bound, segments } from "../ui/controls.js";
import { box, listen } from "../ui/dom.js";
import { describeKeys, isTaken, shortcut } from "../ui/shortcuts.js";
import { onChange, onCleanup, Signal, watch } from "../ui/signal.js";
import { everyFrame, type Pen, Surface } from "../ui/surface.js";
import { themeColour } from "../ui/theme.js";
import {
  figureSize,
  groundLine,
  type GroundName,
  groundReach,
  grounds,
} from "./ground.js";
import { paintMesh } from "./mesh_painter.js";
import type { PictureWork } from "./picture_work.js";
import { type Pace, paces, Walker } from "./walker.js";

// What the view takes in, at least, as times the figure's width and height.
const room = { across: 1.45, down: 1.75 };
// Of the view's height, from the top.
const horizon = 0.76;
// Seconds that the camera takes to follow a step up or down.
const cameraLag = 0.3;
const pebbleGap = 25;

function drawGround(
  pen: Pen,
  line: number[],
  middle: number,
  reach: number,
): void {
  const surface = new Path2D();
  for (let i = 0; i < line.length; i += 2) {
    const inView =
      (line[i + 2] ?? Infinity) > middle - reach &&
      (line[i - 2] ?? -Infinity) < middle + reach;
    if (inView) surface.lineTo(line[i] ?? 0, line[i + 1] ?? 0);
  }
  const earth = new Path2D(surface);
  earth.lineTo(middle + reach, 4 * figureSize);
  earth.lineTo(middle - reach, 4 * figureSize);
  pen.fillStyle = themeColour("ground");
  pen.fill(earth);
  pen.strokeStyle = pen.fillStyle = themeColour("ground-line");
  pen.stroke(surface);
  // They show how fast the ground goes by.
  for (
    let n = Math.floor((middle - reach) / pebbleGap);
    n * pebbleGap < middle + reach;
    n++
  ) {
    pen.fillRect(n * pebbleGap, 6 + 4 * Math.abs(n % 3), 4, 0.6);
  }
}

function ringPlantedFeet(pen: Pen, frame: Frame): void {
  pen.strokeStyle = themeColour("accent");
  for (const { x, y } of frame.feet.filter((foot) => foot.planted)) {
    pen.beginPath();
    pen.ellipse(x, y, 7, 2.2, 0, 0, 2 * Math.PI);
    pen.stroke();
  }
}

function driveByKeys(walker: Walker, pace: Signal<Pace>): void {
  const directions: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
  describeKeys("← →", "Walk; with Shift, run");
  listen("keydown", (event) => {
    const direction = directions[event.key];
    if (!direction || isTaken(event)) return;
    walker.direction = direction;
    pace.value = event.shiftKey ? "run" : "walk";
  });
  listen("keyup", (event) => {
    const onJoint = event.target instanceof SVGElement;
    if (
      directions[event.key] === walker.direction &&
      !onJoint &&
      !isTaken(event)
    )
      pace.value = "stand";
  });
  shortcut("↑", "Jump", () => walker.play("jump"));
  shortcut("X", "Attack", () => walker.play("attack"));
}

export function stage(work: PictureWork): HTMLElement {
  const surface = new Surface("The puppet walking");
  const ground = new Signal<GroundName>("flat");
  const pace = new Signal<Pace>("walk");
  const frame = new Signal<Frame | undefined>(undefined);
  const walker = new Walker();
  let line: number[] = [];
  let cameraHeight = 0;

  const step = (seconds: number) => {
    const next = (frame.value = walker.step(seconds));
    if (!next) return;
    cameraHeight += (next.y - cameraHeight) * Math.min(seconds / cameraLag, 1);
    if (Math.abs(next.x) > groundReach - 10 * figureSize)
      walker.direction = -Math.sign(next.x);
  };
  watch(() => (walker.pace = pace.value));
  onChange(
    () => work.rig.facing,
    (facing) => (walker.direction = facing === "left" ? -1 : 1),
  );
  watch(() => {
    const model = work.model.answer.value;
    line = groundLine(ground.value);
    if (model) walker.become(model, line);
    step(0);
  });
  onCleanup(() => walker.free());
  everyFrame(step);
  driveByKeys(walker, pace);

  surface.show((pen) => {
    const [model, now] = [work.model.answer.value, frame.value];
    if (!model || !now) return;
    const { width, height } = surface.size.value;
    const body = walker.body;
    const scale = Math.min(
      width / (room.across * Math.max(body.width, 0.7 * figureSize)),
      height / (room.down * figureSize),
    );
    // The feet may be far from the middle, which the camera follows.
    const middle = now.x + body.offset * now.facing;
    pen.translate(width / 2, horizon * height);
    pen.scale(scale, scale);
    pen.translate(-middle, -cameraHeight);
    pen.lineWidth = 1.5 / scale;
    drawGround(pen, line, middle, width / scale);
    paintMesh(pen, model, now.vertices);
    ringPlantedFeet(pen, now);
  });

  const pane = box(
    "pane stage",
    surface.canvas,
    box("float top", segments("Pace", paces, bound(pace))),
    box("float bottom", segments("Ground", grounds, bound(ground))),
  );
  watch(() => (pane.ariaBusy = String(work.model.busy.value)));
  return pane;
}
