// A live puppet as a PixiJS 8 display object.
import {
  Assets,
  type DestroyOptions,
  Mesh,
  MeshGeometry,
  type Texture,
} from "pixi.js";
import { fetchBytes } from "./heap.js";
import {
  type Actor,
  type Frame,
  loadRuntime,
  type Puppet,
  type Runtime,
} from "./index.js";

let sharedRuntime: Promise<Runtime> | undefined;

export interface PuppetViewOptions {
  /** The parent's units for one of the puppet's pixels. */
  scale?: number;
  runtime?: Runtime;
}

/** Steer its `actor` in the parent's coordinates, and `update` it each frame. */
export class PuppetView extends Mesh {
  readonly actor: Actor;

  constructor(
    readonly puppet: Puppet,
    texture: Texture,
    scale = 1,
  ) {
    const { pixelWidth, pixelHeight } = texture.source;
    const geometry = new MeshGeometry({
      positions: new Float32Array(puppet.texels.length),
      uvs: puppet.texels.map(
        (at, i) => at / (i % 2 ? pixelHeight : pixelWidth),
      ),
      indices: puppet.indices,
    });
    super({ geometry, texture });
    if (puppet.pixelArt) texture.source.scaleMode = "nearest";
    this.actor = puppet.spawn(scale);
    this.update(0);
  }

  /** Fetches a .puppet and the texture beside it. */
  static async load(
    address: string | URL,
    { scale, runtime }: PuppetViewOptions = {},
  ): Promise<PuppetView> {
    const file = new URL(address, location.href);
    runtime ??= await (sharedRuntime ??= loadRuntime());
    const puppet = runtime.readPuppet(await fetchBytes(file));
    const beside = new URL(encodeURIComponent(puppet.texture), file);
    const view = new PuppetView(
      puppet,
      await Assets.load<Texture>(beside.href),
      scale,
    );
    view.once("destroyed", () => puppet.free());
    return view;
  }

  /** Steps the actor, and moves this object to where its feet are. */
  update(seconds: number): Frame {
    const frame = this.actor.step(seconds);
    const { positions } = this.geometry;
    frame.vertices.forEach((at, i) => {
      positions[i] = at - (i % 2 ? frame.y : frame.x);
    });
    this.geometry.getBuffer("aPosition").update();
    this.position.set(frame.x, frame.y);
    return frame;
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    const { geometry } = this;
    super.destroy(options);
    geometry.destroy();
    this.actor.free();
  }
}
