import { Controls } from "./controls.js";
import { element, Panel } from "./panel.js";
import { decodeTexture, type Published, unpack } from "./published.js";
import { Renderer } from "./renderer.js";
import { nobody, World } from "./world.js";

declare const published: Published;

// Seconds. After a longer stall, the plain carries on from where it was.
const longestFrame = 0.25;

async function visit(): Promise<void> {
  const [module, plan, pictures] = await Promise.all([
    unpack(published.module),
    unpack(published.plan),
    Promise.all(published.textures.map(decodeTexture)),
  ]);
  const world = await World.load(module, plan);
  const canvas = element("plain", HTMLCanvasElement);
  element("paper", HTMLElement).style.backgroundImage = "url(paper.webp)";

  let renderer = new Renderer(canvas, world.brush, pictures);
  const resize = () => {
    world.resize(canvas.clientWidth, canvas.clientHeight);
    renderer.resize(canvas.clientWidth, canvas.clientHeight);
  };
  addEventListener("resize", resize);
  resize();
  // A phone takes the context away from a page in the background.
  canvas.addEventListener("webglcontextlost", (event) =>
    event.preventDefault(),
  );
  canvas.addEventListener("webglcontextrestored", () => {
    renderer = new Renderer(canvas, world.brush, pictures);
    resize();
  });

  const panel = new Panel(world, published);
  const controls = new Controls(canvas, world, panel);
  let before: number | undefined;
  let driving = false;
  const show = (now: number) => {
    const seconds = Math.min((now - (before ?? now)) / 1000, longestFrame);
    before = now;
    controls.apply(seconds, driving);
    const frame = world.step(seconds);
    driving = frame.taken !== nobody;
    renderer.draw(frame);
    panel.show(frame);
    requestAnimationFrame(show);
  };
  requestAnimationFrame(show);
}

visit().catch((error: unknown) => {
  const cause = error instanceof Error ? error.message : String(error);
  element("caption", HTMLElement).textContent = `It cannot start: ${cause}.`;
});
