// Spine's own runtime loads and plays the Spine export.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import * as spine from "@esotericsoftware/spine-core";
import { readJson } from "../web/support/exported.js";
import { gambol, scratch } from "../web/support/program.js";
import { poseGltf, riggedCast } from "../web/support/rigs.js";

const folder = scratch();

/** A skeleton, and a function that plays a move on it up to the start of a frame. */
function load(file) {
  const atlas = new spine.TextureAtlas(
    readFileSync(file("spine.atlas"), "utf8"),
  );
  const [page] = atlas.pages;
  const png = readFileSync(join(file(""), "..", page.name));
  assert.deepEqual(
    [page.width, page.height],
    [16, 20].map((at) => png.readUInt32BE(at)),
  );
  page.setTexture(
    new spine.FakeTexture({ width: page.width, height: page.height }),
  );
  const data = new spine.SkeletonJson(
    new spine.AtlasAttachmentLoader(atlas),
  ).readSkeletonData(readJson(file("spine.json")));
  return {
    page,
    skeleton: new spine.Skeleton(data),
    state: new spine.AnimationState(new spine.AnimationStateData(data)),
  };
}

function advance({ skeleton, state }, seconds) {
  state.update(seconds);
  state.apply(skeleton);
  skeleton.updateWorldTransform(spine.Physics.update);
}

/** With y down. */
function pointsOf(slot) {
  const { attachment } = slot;
  const world = [];
  attachment.computeWorldVertices(
    slot,
    0,
    attachment.worldVerticesLength,
    world,
    0,
    2,
  );
  return Array.from({ length: world.length / 2 }, (_, i) => [
    world[2 * i],
    -world[2 * i + 1],
  ]);
}

/** x, y, u and v of each triangle's corners, in the order that they are drawn. */
const cornersOf = (skeleton) =>
  skeleton.drawOrder
    .filter(({ attachment }) => attachment instanceof spine.MeshAttachment)
    .flatMap((slot) => {
      const points = pointsOf(slot);
      const { triangles, uvs } = slot.attachment;
      return triangles.map((i) => [...points[i], uvs[2 * i], uvs[2 * i + 1]]);
    });

function assertDrawsAs({ geometry, vertices }, skeleton, where) {
  const corners = cornersOf(skeleton);
  assert.equal(corners.length, geometry.index.count);
  // The two formats wind their triangles as they like.
  corners.forEach(([x, y, u, v], corner) => {
    const first = corner - (corner % 3);
    const isIt = (i) =>
      Math.hypot(vertices[i].x - x, vertices[i].y - y) < 0.25 &&
      Math.hypot(
        geometry.attributes.uv.getX(i) - u,
        geometry.attributes.uv.getY(i) - v,
      ) < 1e-5;
    assert.ok(
      geometry.index.array.subarray(first, first + 3).some(isIt),
      `${where}, corner ${corner}`,
    );
  });
}

function assertHitbox(skeleton, box, where) {
  const slot = skeleton.findSlot("hitbox");
  assert.equal(slot.attachment === null, box === undefined, where);
  if (!box) return;
  const [[left, top], , [right, bottom]] = pointsOf(slot);
  const off = Math.hypot(
    left - box.x,
    top - box.y,
    right - left - box.w,
    bottom - top - box.h,
  );
  assert.ok(off < 0.01, `${where}: ${off} px`);
}

for (const [name, ...flags] of riggedCast(folder)) {
  test(`Spine plays the ${name}`, async () => {
    const targets = ["--to=spine", "--to=gltf", "--moves=platformer"];
    gambol(folder, "animate", "--out-dir", name, ...flags, ...targets);
    const file = (ending) => join(folder, name, "export", `${name}.${ending}`);
    const bytes = new Uint8Array(readFileSync(file("gltf.glb")));
    const { moves, filter } = readJson(file("spine.moves.json"));
    // One skeleton plays them all in turn, so nothing may be left from the last.
    const player = load(file);
    const { page, skeleton, state } = player;
    assert.equal(spine.TextureFilter[page.magFilter].toLowerCase(), filter);
    assert.equal(page.pma, false);

    for (const [move, data] of Object.entries(moves)) {
      const track = state.setAnimation(0, move, data.loop);
      const seconds = data.durations_ms.reduce((a, b) => a + b) / 1000;
      assert.ok(Math.abs(track.animation.duration - seconds) < 0.001, move);
      const heard = [];
      let frame = 0;
      track.listener = {
        event: (_, event) =>
          heard.push(`${frame} ${event.data.name} ${event.stringValue}`),
      };
      for (; frame < data.frames; ++frame) {
        advance(
          player,
          frame === 0 ? 0 : track.animation.duration / data.frames,
        );
        const where = `${move} ${frame}`;
        assertHitbox(
          skeleton,
          data.hitboxes?.find((box) => box.frame === frame),
          where,
        );
        if (frame % 5 !== 3) continue;
        const gltf = await poseGltf(bytes, move, frame);
        assertDrawsAs(gltf, skeleton, where);
        const { attachment, bone } = skeleton.findSlot("socket_head");
        const head = attachment.computeWorldPosition(bone, new spine.Vector2());
        assert.ok(
          gltf.find("socket_head").distanceTo({ x: head.x, y: -head.y }) < 0.25,
        );
      }
      assert.deepEqual(
        heard.sort(),
        data.events
          .map((event) => `${event.frame} ${event.name} ${event.limb ?? ""}`)
          .sort(),
      );
    }
  });
}
