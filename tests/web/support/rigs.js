// three.js's reading of a glTF rig, which the browser tests compare with our own
// frames, and which so serves as the truth for the other rigs.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AnimationMixer, Texture, Vector2, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { pixelKnight } from "./exported.js";
import { example } from "./program.js";

/** In pixels, y down: every vertex, and a function that finds a node. */
export async function poseGltf(bytes, move, frame) {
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
    geometry: mesh.geometry,
    data: clip.userData,
    vertices: Array.from({ length: count }, (_, i) =>
      inPixels(mesh.getVertexPosition(i, new Vector3())),
    ),
    find: (name) =>
      inPixels(scene.getObjectByName(name).getWorldPosition(new Vector3())),
  };
}

function swayingFox(folder) {
  copyFileSync(example("fox.png"), join(folder, "fox.png"));
  const sway = { regions: [[320, 248, 68, 58]], on_fold: "lower" };
  const cut = join(folder, "fox.cut.json");
  writeFileSync(cut, JSON.stringify({ version: 1, sway }));
  return cut;
}

/** For each kind of puppet: its name, and what animate needs to make it. */
export const riggedCast = (folder) => [
  ["keeper", example("keeper.png"), "--body-height=160", "--ground-speed=180"],
  ["knight", pixelKnight(folder)],
  ["fox", swayingFox(folder), "--body-height=160"],
];
