// Real engines load the exports, and must draw what animate painted.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { openPage } from "../support/browser.js";
import {
  defineDifferences,
  framePath,
  pixelKnight,
  serveGame,
  sidecarOf,
} from "../support/exported.js";
import { example, gambol, scratch } from "../support/program.js";

const folder = scratch();
const cast = ["keeper", "knight"];
const view = { width: 1100, height: 760, x: 550, y: 720 };
const rounding = 2; // Levels of 255, from premultiplying.

/** Two frames of each move, the second flipped. */
function shotsOf(name, moves) {
  return moves.flatMap((move) => {
    const { cycle_frames: count, anchor } = sidecarOf(join(folder, name), move);
    return [1, count >> 1].map((frame, flipped) => ({
      ...{ name, move, frame, flipped, anchor, key: `${name}/${move}` },
      url: framePath(`/${name}`, move, frame),
    }));
  });
}

async function drawWithPhaser({ cast, view, shots, target }) {
  const Phaser = await import("phaser");
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      ...{ width: view.width, height: view.height, type: Phaser.WEBGL },
      ...{ backgroundColor: 0x808080, preserveDrawingBuffer: true },
      audio: { noAudio: true },
      scene: {
        preload() {
          for (const name of cast) {
            const file = `${name}.${target}`;
            if (target === "aseprite") {
              this.load.aseprite(name, `${file}.png`, `${file}.json`);
            } else {
              this.load.multiatlas(name, `${file}.json`);
              this.load.animation(`${name}/anims`, `${file}.anims.json`);
            }
          }
        },
        create() {
          resolve(this);
        },
      },
    });
  });
  scene.game.loop.stop();
  for (const name of target === "aseprite" ? cast : []) {
    scene.anims.createFromAseprite(name);
  }
  const sprite = scene.add.sprite(view.x, view.y, cast[0]);
  const results = [];
  for (const shot of shots) {
    sprite.play({ key: shot.key, startFrame: shot.frame });
    sprite.setFlipX(shot.flipped);
    scene.game.step(0, 0);
    const apart = await globalThis.differences(scene.game.canvas, shot, view);
    const { frames, msPerFrame, repeat } = sprite.anims.currentAnim;
    results.push({
      worst: apart.reduce((a, b) => Math.max(a, b)),
      ms: frames.reduce(
        (sum, frame) => sum + (frame.duration || msPerFrame),
        0,
      ),
      loops: repeat === -1,
    });
  }
  return results;
}

async function drawWithPixi({ cast, view, shots }) {
  const { AnimatedSprite, Application, Assets } = await import("pixi.js");
  const app = new Application();
  const { width, height } = view;
  await app.init({ width, height, background: 0x808080, autoStart: false });
  const animations = {};
  for (const name of cast) {
    const sheet = await Assets.load(`/${name}.pixi.json`);
    for (const page of [sheet, ...sheet.linkedSheets]) {
      Object.assign(animations, page.animations);
    }
  }
  const results = [];
  for (const shot of shots) {
    const textures = animations[shot.key];
    const sprite = new AnimatedSprite({ textures, updateAnchor: true });
    sprite.gotoAndStop(shot.frame);
    sprite.position.set(view.x, view.y);
    sprite.scale.x = shot.flipped ? -1 : 1;
    app.stage.removeChildren();
    app.stage.addChild(sprite);
    app.render();
    const apart = await globalThis.differences(app.canvas, shot, view);
    results.push({ worst: apart.reduce((a, b) => Math.max(a, b)) });
  }
  return results;
}

async function drawWithThree({ view, shots }) {
  const three = await import("three");
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const renderer = new three.WebGLRenderer();
  renderer.setSize(view.width, view.height);
  renderer.setClearColor(0x808080);
  const sides = [-view.x, view.width - view.x, view.y, view.y - view.height];
  const camera = new three.OrthographicCamera(
    ...sides.map((pixels) => pixels / 100),
    -1,
    1,
  );
  const results = [];
  for (const shot of shots) {
    const gltf = await new GLTFLoader().loadAsync(`/${shot.name}.gltf.glb`);
    const clip = three.AnimationClip.findByName(gltf.animations, shot.move);
    const mixer = new three.AnimationMixer(gltf.scene);
    mixer.clipAction(clip).play();
    mixer.setTime((clip.duration * shot.frame) / clip.userData.frames);
    gltf.scene.scale.x = shot.flipped ? -1 : 1;
    renderer.render(gltf.scene, camera);
    const apart = await globalThis.differences(renderer.domElement, shot, view);
    results.push({ unlike: apart.filter((levels) => levels > 64).length });
  }
  return results;
}

test("engines draw the exports", async (t) => {
  gambol(folder, "animate", example("keeper.png"), "--out-dir", "keeper");
  gambol(folder, "animate", pixelKnight(folder), "--out-dir", "knight");
  // A held frame, as hand-drawn moves have.
  const held = sidecarOf(join(folder, "knight"), "attack");
  held.durations_ms = Array(held.cycle_frames).fill(50).fill(400, 2, 3);
  held.cycle_seconds = (50 * held.cycle_frames + 350) / 1000;
  writeFileSync(
    join(folder, "knight/attack/attack.strip.json"),
    JSON.stringify(held),
  );
  const targets = ["phaser", "pixi", "aseprite", "gltf"];
  for (const name of cast) {
    const flags = targets.flatMap((target) => ["--to", target]);
    gambol(folder, "export", name, "--out-dir", ".", ...flags);
  }
  assert.ok(existsSync(join(folder, "keeper.pixi.2.json")), "two pages");

  const blank = `${await serveGame(t, folder)}/blank.html`;
  const { page, faults } = await openPage(t, blank);
  await page.addInitScript(defineDifferences);
  const draw = async (engine, shots, target) => {
    await page.goto(blank);
    const results = await page.evaluate(engine, { cast, view, shots, target });
    return results.map((result, i) => ({ ...shots[i], ...result }));
  };
  const shots = cast.flatMap((name) =>
    shotsOf(name, ["walk", "jump", "attack", "death"]),
  );

  for (const target of ["phaser", "aseprite"]) {
    await t.test(`Phaser plays the ${target} files`, async () => {
      for (const shot of await draw(drawWithPhaser, shots, target)) {
        const sidecar = sidecarOf(join(folder, shot.name), shot.move);
        assert.ok(shot.worst <= rounding, JSON.stringify(shot));
        assert.ok(Math.abs(shot.ms - 1000 * sidecar.cycle_seconds) < 1);
        if (target === "phaser") assert.equal(shot.loops, sidecar.loop);
      }
    });
  }

  await t.test("PixiJS plays the pixi files", async () => {
    for (const shot of await draw(drawWithPixi, shots)) {
      assert.ok(shot.worst <= rounding, JSON.stringify(shot));
    }
  });

  await t.test("three.js poses the glTF as we do", async () => {
    const painted = shots.filter(({ name }) => name === "keeper");
    const [x, y] = painted[0].anchor;
    const slipped = { ...painted[0], anchor: [x + 2, y], slipped: true };
    for (const shot of await draw(drawWithThree, [...painted, slipped])) {
      t.diagnostic(`${shot.key} ${shot.frame}: ${shot.unlike} pixels unlike`);
      // The limit is one that a slip of two pixels breaks.
      assert.equal(shot.unlike > 500, "slipped" in shot, JSON.stringify(shot));
    }
  });
  assert.deepEqual(faults, []);
});
