// The Khronos validator judges the glTF. The Godot 4 and Spine files are posed by
// their loaders' rules and compared with it; tests/spine has Spine's own runtime.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { validateBytes } from "gltf-validator";
import { Matrix3, Vector2 } from "three";
import { readJson, sidecarOf } from "./support/exported.js";
import { example, gambol, scratch } from "./support/program.js";
import { poseGltf, riggedCast } from "./support/rigs.js";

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

for (const [name, ...flags] of riggedCast(folder)) {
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
      const { vertices, find } = await poseGltf(bytes, move, frame);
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

test("a direction set has a rig for each picture, which every direction can play", async () => {
  const [side, front] = ["knight.png", "keeper.png"].map(example);
  gambol(
    folder,
    "animate",
    ...[
      `--base=side=${side}`,
      `--base=front=${front}`,
      `--base=back=${example("fox.png")}`,
    ],
    ...[
      "--directions=4",
      "--body-height=120",
      "--state=walk",
      "--state=attack",
    ],
    ...["--out-dir=set", ...targets],
  );
  const file = (ending) => join(folder, "set", "export", `set.${ending}`);
  const { moves: all } = readJson(file("gltf.moves.json"));
  assert.equal(Object.values(all).filter(({ rig }) => rig.flip).length, 2);
  for (const [move, { rig, frames, loop }] of Object.entries(all)) {
    const bytes = new Uint8Array(readFileSync(file(`gltf.${rig.view}.glb`)));
    const { vertices } = await poseGltf(bytes, rig.animation, frame);
    const spine = readJson(file(`spine.${rig.view}.json`));
    const godot = readFileSync(file(`godot-rig.${rig.view}.tscn`), "utf8");
    assertSamePoints(poseSpine(spine, rig.animation), vertices);
    assertSamePoints(poseGodot(godot, rig.animation), vertices);

    // A mirrored walk starts on the other foot.
    const { sockets, anchor, take } = sidecarOf(join(folder, "set"), move);
    const own = sidecarOf(join(folder, "set"), `${rig.animation}-${rig.view}`);
    const later = loop ? frames + take.first - own.take.first : 0;
    for (let shown = 0; shown < frames; shown += 2) {
      const { find } = await poseGltf(
        bytes,
        rig.animation,
        (shown + later) % frames,
      );
      for (const [name, places] of Object.entries(sockets)) {
        const slip = find(`socket_${name}`)
          .multiply(new Vector2(rig.flip ? -1 : 1, 1))
          .add(new Vector2(...anchor))
          .sub(new Vector2(...places[shown]));
        assert.ok(
          slip.length() < 1,
          `${move} ${shown} ${name}: ${slip.length()}`,
        );
      }
    }
  }
});
