// The Khronos validator judges the glTF. Godot 4 and Spine cannot run here, so
// their files are posed by their loaders' rules and compared with three.js's
// reading of the glTF, which the browser tests compare with our own frames.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { validateBytes } from "gltf-validator";
import { AnimationMixer, Matrix3, Texture, Vector2, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { pixelKnight, readJson, sidecarOf } from "./support/exported.js";
import { example, gambol, scratch } from "./support/program.js";

const folder = scratch();
const targets = ["gltf", "spine", "godot-rig"].flatMap((to) => ["--to", to]);
const moves = ["run", "attack", "turn"];
const frame = 3;

function exportRigs(name, ...flags) {
  const states = moves.flatMap((move) => ["--state", move]);
  const words = ["--out-dir", name, ...flags];
  gambol(folder, "animate", ...words, ...states, ...targets);
  return (ending) => join(folder, name, "export", `${name}.${ending}`);
}

const placed = (x, y, radians, scaleX, scaleY) =>
  new Matrix3()
    .makeTranslation(x, y)
    .multiply(new Matrix3().makeRotation(radians))
    .multiply(new Matrix3().makeScale(scaleX, scaleY));

/** In pixels, y down: every vertex, and a function that finds a node. */
async function poseGltf(bytes, move) {
  const loader = new GLTFLoader().register(() => ({
    name: "Node has no image decoder",
    loadTexture: () => Promise.resolve(new Texture()),
  }));
  const { scene, animations } = await loader.parseAsync(bytes.buffer, "");
  const clip = animations.find(({ name }) => name === move);
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(clip).play();
  mixer.setTime((clip.duration * frame) / clip.userData.frames);
  scene.updateMatrixWorld();
  const mesh = scene.getObjectByProperty("isSkinnedMesh", true);
  const inPixels = ({ x, y }) => new Vector2(100 * x, -100 * y);
  const { count } = mesh.geometry.attributes.position;
  return {
    vertices: Array.from({ length: count }, (_, i) =>
      inPixels(mesh.getVertexPosition(i, new Vector3())),
    ),
    find: (name) =>
      inPixels(scene.getObjectByName(name).getWorldPosition(new Vector3())),
  };
}

function poseSpine(skeleton, move) {
  const world = [];
  for (const bone of skeleton.bones) {
    const { rotate, translate, scale } =
      skeleton.animations[move].bones[bone.name] ?? {};
    const own = placed(
      bone.x + (translate?.[frame].x ?? 0),
      bone.y + (translate?.[frame].y ?? 0),
      ((bone.rotation + (rotate?.[frame].value ?? 0)) * Math.PI) / 180,
      bone.scaleX * (scale?.[frame].x ?? 1),
      bone.scaleY * (scale?.[frame].y ?? 1),
    );
    const parent = skeleton.bones.findIndex(({ name }) => name === bone.parent);
    world.push(parent < 0 ? own : own.premultiply(world[parent]));
  }
  const points = [];
  for (const { name, attachment } of skeleton.slots) {
    const mesh = skeleton.skins[0].attachments[name]?.[attachment];
    const left = mesh?.type === "mesh" ? [...mesh.vertices] : [];
    while (left.length > 0) {
      const point = new Vector2();
      for (let bones = left.shift(); bones > 0; --bones) {
        const [bone, x, y, weight] = left.splice(0, 4);
        const carried = new Vector2(x, y).applyMatrix3(world[bone]);
        point.addScaledVector(carried, weight);
      }
      points.push(new Vector2(point.x, -point.y));
    }
  }
  return points;
}

function poseGodot(scene, move) {
  const sections = scene.split(/^(?=\[(?:node|sub_resource) )/m);
  const numbers = (text) =>
    text
      .replace(/\w+\(|\)/g, "")
      .split(",")
      .map(Number);
  const valueOf = (section, key) =>
    section.match(new RegExp(`^${key} = (.*)`, "m"))[1];
  const keyed = {};
  const clip = sections.find((text) => text.includes(`_name = "${move}"`));
  for (const [, path, values] of clip.matchAll(
    /NodePath\("Skeleton2D\/(.*)"\)[^]*?"values": \[(.*)\]/g,
  )) {
    keyed[path] = numbers(values.match(/Vector2\(.*?\)|[^, ]+/g)[frame]);
  }
  const bones = {};
  const points = [];
  for (const section of sections) {
    const [, name, type, parent] =
      section.match(/^\[node name="(.*)" type="(.*)" parent="(.*)"/) ?? [];
    if (type === "Bone2D") {
      const path = `${parent}/${name}`.replace("Skeleton2D/", "");
      const now = ["position", "rotation", "scale"].flatMap(
        (key) => keyed[`${path}:${key}`] ?? numbers(valueOf(section, key)),
      );
      const [a, b, c, d, x, y] = numbers(valueOf(section, "rest"));
      const above = bones[parent.replace("Skeleton2D/", "")];
      const rest = new Matrix3(a, c, x, b, d, y, 0, 0, 1);
      bones[path] = {
        world: placed(...now).premultiply(above?.world ?? new Matrix3()),
        rest: rest.premultiply(above?.rest ?? new Matrix3()),
      };
    } else if (type === "Polygon2D") {
      const polygon = numbers(valueOf(section, "polygon"));
      const first = points.length;
      const influences = valueOf(section, "bones").matchAll(
        /"(.*?)", (.*?\))/g,
      );
      for (const [, path, weights] of influences) {
        const { world, rest } = bones[path];
        const carry = rest.clone().invert().premultiply(world);
        numbers(weights).forEach((weight, i) => {
          const at = new Vector2()
            .fromArray(polygon, 2 * i)
            .applyMatrix3(carry);
          (points[first + i] ??= new Vector2()).addScaledVector(at, weight);
        });
      }
    }
  }
  return points;
}

/** In any order, since Spine wants a mesh's outline first. */
function assertSamePoints(actual, expected) {
  assert.equal(actual.length, expected.length);
  for (const point of expected) {
    assert.ok(actual.some((other) => other.distanceToSquared(point) < 0.01));
  }
}

function swayingFox() {
  copyFileSync(example("fox.png"), join(folder, "fox.png"));
  const sway = { regions: [[320, 248, 68, 58]], on_fold: "lower" };
  const cut = join(folder, "fox.cut.json");
  writeFileSync(cut, JSON.stringify({ version: 1, sway }));
  return cut;
}

for (const [name, ...flags] of [
  ["keeper", example("keeper.png"), "--body-height=160", "--ground-speed=180"],
  ["knight", pixelKnight(folder)],
  ["fox", swayingFox(), "--body-height=160"],
]) {
  test(`the rigs of the ${name}`, async () => {
    const file = exportRigs(name, ...flags);
    const bytes = new Uint8Array(readFileSync(file("gltf.glb")));
    const { issues } = await validateBytes(bytes);
    assert.deepEqual(
      issues.messages.filter(({ severity }) => severity < 2),
      [],
    );

    const spine = readJson(file("spine.json"));
    const godot = readFileSync(file("godot-rig.tscn"), "utf8");
    for (const move of moves) {
      const { vertices, find } = await poseGltf(bytes, move);
      assertSamePoints(poseSpine(spine, move), vertices);
      assertSamePoints(poseGodot(godot, move), vertices);

      const { sockets, anchor } = sidecarOf(join(folder, name), move);
      const head = new Vector2(...sockets.head[frame]);
      const slip = find("socket_head")
        .add(new Vector2(...anchor))
        .sub(head);
      assert.ok(slip.length() < 0.5, `${move}: ${slip.length()} px`);
    }
  });
}
