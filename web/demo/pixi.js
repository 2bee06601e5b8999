// Draws the demo with PixiJS.
import { Application, Assets, Graphics, Sprite } from "pixi.js";
import { cast, Game, view } from "./game.js";

/** @import { Spritesheet, Texture } from "pixi.js" */
/** @import { Character } from "./fighter.js" */

/** @type {Record<string, Texture[]>} */
const animations = {};

/** @param {string} name */
async function loadCharacter(name) {
  /** @type {Character} */
  const character = await Assets.load(`./${name}.pixi.moves.json`);
  /** @type {Spritesheet} */
  const sheet = await Assets.load(`./${name}.pixi.json`);
  for (const page of [sheet, ...sheet.linkedSheets]) {
    Object.assign(animations, page.animations);
    if (character.filter === "nearest")
      page.textureSource.scaleMode = "nearest";
  }
  return character;
}

export const rules = new Game(await Promise.all(cast.map(loadCharacter)));
const app = new Application();
await app.init({
  width: view.width,
  height: view.height,
  background: view.sky,
});
document.getElementById("stage")?.append(app.canvas);
app.stage.scale.set(rules.zoom);
app.stage.y = view.ground;

const boxes = app.stage.addChild(new Graphics());
export const sprites = new Map(
  rules.fighters.map((fighter) => [fighter, app.stage.addChild(new Sprite())]),
);

app.ticker.add(({ elapsedMS }) => {
  rules.update(elapsedMS / 1000);
  boxes.clear();
  for (const { x, y, w, h, colour } of rules.boxes()) {
    boxes.rect(x, y, w, h).fill(colour);
  }
  for (const [fighter, sprite] of sprites) {
    const texture = animations[fighter.move.key]?.[fighter.frame];
    if (!texture?.defaultAnchor) continue;
    sprite.texture = texture;
    sprite.anchor.copyFrom(texture.defaultAnchor);
    sprite.position.set(fighter.x, fighter.drawnY);
    sprite.scale.x = fighter.flipped ? -1 : 1;
    if (fighter === rules.enemy && cast[0] === cast[1]) sprite.tint = 0xff9999;
  }
});
