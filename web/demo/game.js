// The demo's rules, which know nothing of the engine that draws them. Lengths
// here are in the hero's body heights, with y down from the ground.
import { Fighter, fullHealth } from "./fighter.js";

/** @import { Box, Character, Point } from "./fighter.js" */

export const view = { width: 960, height: 540, ground: 490, sky: 0xcfe3e8 };
const width = 7.4;
const gravity = 9;
const jumpSpeed = 4.6;
const platforms = [
  { x: -9, y: 0, w: 27, h: 2 },
  { x: 3, y: -0.9, w: 4, h: 0.12 },
  { x: 0.4, y: -1.8, w: 1.8, h: 0.12 },
];
const tick = 1 / 120; // Seconds; short enough to miss no frame of a strike.
const longestPause = 0.25; // Seconds that the game will catch up on.

/** The names of the hero and the enemy, as the page gives them. */
export const cast = [
  document.body.dataset.hero ?? "",
  document.body.dataset.enemy ?? "",
];

/** @type {Set<string>} */
const keys = new Set();
addEventListener("keydown", (event) => {
  keys.add(event.code);
  if (/^(Arrow|Space)/.test(event.code)) event.preventDefault();
});
addEventListener("keyup", (event) => keys.delete(event.code));
addEventListener("blur", () => keys.clear());

/** @type {(less: string, more: string) => number} */
const axis = (less, more) => Number(keys.has(more)) - Number(keys.has(less));

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

export class Game {
  /** Seconds until the enemy may strike again. */
  rest = 0;
  behind = 0;

  /** @param {Character[]} characters The hero, then the enemy. */
  constructor(characters) {
    const [hero, enemy] = /** @type {[Character, Character]} */ (characters);
    const unit = (this.unit = hero.body_h);
    const zoom = view.width / (width * unit);
    /** Screen pixels for one of the art's. */
    this.zoom = hero.filter === "nearest" && zoom > 1 ? Math.floor(zoom) : zoom;
    this.hero = new Fighter(hero, [unit, 0]);
    this.enemy = new Fighter(enemy, [6 * unit, -0.9 * unit]);
    this.enemy.facing = [-1, 0];
    this.fighters = [this.enemy, this.hero];
    this.platforms = (this.hero.fromAbove ? [] : platforms).map((box) => ({
      x: box.x * unit,
      y: box.y * unit,
      w: box.w * unit,
      h: box.h * unit,
    }));
  }

  /** @param {number} seconds */
  update(seconds) {
    this.behind += Math.min(seconds, longestPause);
    for (; this.behind >= tick; this.behind -= tick) {
      const running = keys.has("ShiftLeft") || keys.has("ShiftRight");
      this.step(this.hero, this.readKeys(), running ? "run" : "walk");
      this.step(this.enemy, this.think(), "walk");
      this.strike(this.hero, this.enemy);
      this.strike(this.enemy, this.hero);
    }
  }

  /** Platforms and health bars, for the engine to fill. */
  boxes() {
    const { unit } = this;
    const boxes = this.platforms.map((box) => ({ ...box, colour: 0x5c7354 }));
    for (const { x, y, health, character } of this.fighters) {
      boxes.push({
        x: x - 0.2 * unit,
        y: y - character.body_h - 0.15 * unit,
        w: (0.4 * unit * health) / fullHealth,
        h: 0.04 * unit,
        colour: 0xc8452f,
      });
    }
    return boxes;
  }

  /** @returns {Point} */
  readKeys() {
    const { hero } = this;
    if (!hero.acting && keys.has("KeyX")) hero.act("attack");
    if (!hero.acting && keys.has("Space") && hero.grounded) {
      hero.act(hero.fromAbove ? "jump" : "jump_start");
      hero.grounded = hero.fromAbove;
      hero.fallSpeed = -jumpSpeed * this.unit;
    }
    const down = hero.fromAbove ? axis("ArrowUp", "ArrowDown") : 0;
    return [axis("ArrowLeft", "ArrowRight"), down];
  }

  /**
   * The enemy paces its platform, and turns on a hero who comes close.
   * @returns {Point}
   */
  think() {
    const { hero, enemy, unit } = this;
    this.rest -= tick;
    if (enemy.acting) return [0, 0];
    const gap = hero.x - enemy.x;
    const reach = enemy.reach + 0.1 * unit;
    if (Math.abs(gap) < reach && Math.abs(hero.y - enemy.y) < 0.3 * unit) {
      enemy.facing = [gap < 0 ? -1 : 1, 0];
      if (this.rest <= 0) {
        this.rest = 3;
        enemy.act("attack");
      }
      return [0, 0];
    }
    this.rest = Math.max(this.rest, 1);
    const strayed = (enemy.x - enemy.home[0]) / unit;
    return Math.abs(strayed) > 0.7 ? [-Math.sign(strayed), 0] : enemy.facing;
  }

  /** @type {(fighter: Fighter, aim: Point, gait: string) => void} */
  step(fighter, aim, gait) {
    fighter.time += tick;
    const lying = fighter.health > 0 ? 0 : 1;
    if (fighter.time >= fighter.seconds + lying) {
      fighter.acting = false;
      if (lying) {
        [fighter.x, fighter.y] = fighter.home;
        fighter.health = fullHealth;
      }
    }
    const moving = aim[0] !== 0 || aim[1] !== 0;
    const steers = !fighter.acting || /^(jump_start|land)$/.test(fighter.state);
    if (moving && steers) this.travel(fighter, aim, gait);
    if (!fighter.acting && !fighter.grounded) {
      const phase = fighter.fallSpeed < 0 ? "jump_rise" : "jump_fall";
      fighter.show(phase, "jump", "walk");
    } else if (!fighter.acting) {
      fighter.show(moving ? gait : "idle", "walk");
    }
    if (!this.hero.fromAbove) this.fall(fighter);
  }

  /** @type {(fighter: Fighter, aim: Point, gait: string) => void} */
  travel(fighter, [x, y], gait) {
    const length = Math.hypot(x, y);
    fighter.facing = [x / length, y / length];
    if (fighter.state === "land") fighter.acting = false;
    // At the move's own ground speed, the feet do not slide.
    const move = fighter.find(gait) ?? fighter.find("walk");
    const distance = (move?.ground_speed ?? this.unit) * tick;
    fighter.x += fighter.facing[0] * distance;
    fighter.y += fighter.facing[1] * distance;
    fighter.x = Math.min(Math.max(fighter.x, 0), width * this.unit);
    fighter.y = Math.min(Math.max(fighter.y, -3 * this.unit), 0);
  }

  /** @param {Fighter} fighter */
  fall(fighter) {
    const { x, y } = fighter;
    fighter.fallSpeed += gravity * this.unit * tick;
    const to = y + fighter.fallSpeed * tick;
    const floor = this.platforms.find(
      (top) => top.x <= x && x <= top.x + top.w && y <= top.y && top.y <= to,
    );
    if (floor && !fighter.grounded && !fighter.acting) fighter.act("land");
    if (floor) fighter.fallSpeed = 0;
    fighter.grounded = floor !== undefined;
    fighter.y = floor?.y ?? to;
  }

  /** @type {(attacker: Fighter, victim: Fighter) => void} */
  strike(attacker, victim) {
    const { hitbox } = attacker;
    const { hurtbox } = victim;
    if (!hitbox || !hurtbox || attacker.struck || victim.health === 0) return;
    if (!overlap(hitbox, hurtbox)) return;
    attacker.struck = true;
    victim.health -= 1;
    victim.act(victim.health > 0 ? "hurt" : "death");
  }
}
