// Draws the demo with Phaser.
import * as Phaser from "phaser";
import { cast, Game, view } from "./game.js";

/** @import { Fighter } from "./fighter.js" */

class Demo extends Phaser.Scene {
  /** @type {Game | undefined} */
  rules;
  /** @type {Phaser.GameObjects.Graphics | undefined} */
  boxes;
  /** @type {Map<Fighter, Phaser.GameObjects.Sprite>} */
  sprites = new Map();

  preload() {
    for (const name of new Set(cast)) {
      this.load.multiatlas(name, `${name}.phaser.json`);
      this.load.animation(`${name}/anims`, `${name}.phaser.anims.json`);
      this.load.json(`${name}/moves`, `${name}.phaser.moves.json`);
    }
  }

  create() {
    const characters = cast.map((name) => this.cache.json.get(`${name}/moves`));
    const rules = (this.rules = new Game(characters));
    this.boxes = this.add.graphics();
    for (const fighter of rules.fighters) {
      const { name, filter } = fighter.character;
      const sprite = this.add.sprite(0, 0, name);
      if (filter === "nearest") {
        sprite.texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
      }
      this.sprites.set(fighter, sprite);
    }
    if (cast[0] === cast[1]) this.sprites.get(rules.enemy)?.setTint(0xff9999);
    const centre = [view.width / 2, view.height / 2 - view.ground];
    const [x = 0, y = 0] = centre.map((length) => length / rules.zoom);
    this.cameras.main.setZoom(rules.zoom).centerOn(x, y);
  }

  /** @override */
  update() {
    if (!this.rules || !this.boxes) return;
    this.rules.update(this.game.loop.rawDelta / 1000);
    this.boxes.clear();
    for (const { x, y, w, h, colour } of this.rules.boxes()) {
      this.boxes.fillStyle(colour).fillRect(x, y, w, h);
    }
    for (const [fighter, sprite] of this.sprites) {
      // sprite.play(key) would keep time by itself; here the rules do, so that
      // a hitbox and its frame can never part.
      const shown = this.anims.get(fighter.move.key).frames[fighter.frame];
      if (shown) sprite.setFrame(shown.frame);
      sprite.setPosition(fighter.x, fighter.drawnY).setFlipX(fighter.flipped);
    }
  }
}

export const scene = new Demo();
new Phaser.Game({
  parent: "stage",
  width: view.width,
  height: view.height,
  backgroundColor: view.sky,
  audio: { noAudio: true },
  scene,
});
