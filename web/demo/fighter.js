// A character in a game, driven by its NAME.TARGET.moves.json.

/**
 * @typedef {{x: number, y: number, w: number, h: number}} Box
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Move Lengths are in pixels from the pivot, y down.
 * @property {string} key
 * @property {boolean} loop
 * @property {number[]} durations_ms
 * @property {string} facing
 * @property {string} [direction]
 * @property {number} [ground_speed]
 * @property {{from: Point, to: Point, radius: number}} [collider]
 * @property {(Box & {frame: number})[]} [hitboxes]
 * @property {{root: Point[]}} [root_motion]
 *
 * @typedef {object} Character
 * @property {string} name
 * @property {number} body_h
 * @property {string} filter
 * @property {Record<string, Move>} moves
 */

export const fullHealth = 3;
const compass = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

export class Fighter {
  /** @type {Point} */
  facing = [1, 0];
  fallSpeed = 0;
  grounded = true;
  health = fullHealth;
  /** The move without its direction, such as "walk". */
  state = "";
  /** Seconds into the move. */
  time = 0;
  /** Whether the move is an action that must play to its end. */
  acting = false;
  /** Whether this attack has already hurt someone. */
  struck = false;

  /**
   * @param {Character} character
   * @param {Point} home
   */
  constructor(character, home) {
    this.character = character;
    this.home = home;
    this.x = home[0];
    this.y = home[1];
    this.move = /** @type {Move} */ (Object.values(character.moves)[0]);
    /** Whether it has a move for each direction, and is seen from above. */
    this.fromAbove = this.move.direction !== undefined;
  }

  /** @param {string} state */
  find(state) {
    const { moves } = this.character;
    if (!this.fromAbove) return moves[state];
    const [x, y] = this.facing;
    const toward = (/** @type {number} */ y, /** @type {number} */ x) =>
      moves[
        `${state}-${compass.at(Math.round(Math.atan2(y, x) / (Math.PI / 4)))}`
      ];
    // A set of four directions has no diagonals.
    return toward(y, x) ?? toward(0, x);
  }

  /**
   * Plays the first of these moves that it has.
   * @param {...string} states
   */
  show(...states) {
    for (const state of states) {
      const move = this.find(state);
      if (!move) continue;
      if (state !== this.state) this.time = 0;
      this.state = state;
      this.move = move;
      return true;
    }
    return false;
  }

  /** @param {string} state */
  act(state) {
    if (!this.show(state)) return;
    this.time = 0;
    this.acting = true;
    this.struck = false;
  }

  get seconds() {
    return this.move.durations_ms.reduce((sum, each) => sum + each) / 1000;
  }

  get frame() {
    const { loop, durations_ms: lengths } = this.move;
    let left = 1000 * (loop ? this.time % this.seconds : this.time);
    const frame = lengths.findIndex((length) => (left -= length) < 0);
    return frame < 0 ? lengths.length - 1 : frame;
  }

  get flipped() {
    const drawnLeft = this.move.facing === "left";
    return !this.fromAbove && drawnLeft !== this.facing[0] < 0;
  }

  /** Where to draw the pivot. The game owns the arc, so a drawn rise goes. */
  get drawnY() {
    const root = this.grounded ? undefined : this.move.root_motion?.root;
    const rise = (root?.[0]?.[1] ?? 0) - (root?.[this.frame]?.[1] ?? 0);
    return this.y + Math.max(rise, 0);
  }

  /** @param {Box} box */
  place({ x, y, w, h }) {
    return { x: this.x + (this.flipped ? -x - w : x), y: this.y + y, w, h };
  }

  get hitbox() {
    const box = this.move.hitboxes?.find(({ frame }) => frame === this.frame);
    return box && this.place(box);
  }

  /** How far from the pivot its attack lands. */
  get reach() {
    const boxes = this.find("attack")?.hitboxes ?? [];
    return Math.max(0, ...boxes.flatMap(({ x, w }) => [-x, x + w]));
  }

  /** The box round its capsule. */
  get hurtbox() {
    if (!this.move.collider) return undefined;
    const { from, to, radius } = this.move.collider;
    return this.place({
      x: Math.min(from[0], to[0]) - radius,
      y: Math.min(from[1], to[1]) - radius,
      w: Math.abs(to[0] - from[0]) + 2 * radius,
      h: Math.abs(to[1] - from[1]) + 2 * radius,
    });
  }
}
