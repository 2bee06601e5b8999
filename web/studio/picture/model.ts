// A cut file as the server has cut it; src/studio/puppet_parcel.h makes these.
import type { Puppet, Runtime } from "../../runtime/index.js";
import type { Point } from "../geometry.js";
import { askParcel, type Query } from "../server.js";
import type { Action, Cut, Rig } from "./cut.js";

export interface Stamp {
  part: string;
  first: number;
  count: number;
}

export interface Take {
  state: string;
  fps: number;
  /** The vertices of each frame. */
  frames: Float32Array[];
}

interface Description {
  rig: Rig;
  doubts: string[];
  onePiece: boolean;
  textureSize: Point;
  /** Runs of indices, back to front. */
  stamps: Stamp[];
  /** A point of the puppet times `scale`, plus `shift`, is on the picture. */
  placing: { scale: number; shift: Point };
  states: string[];
  actions: Record<string, Action>;
  take?: Omit<Take, "frames">;
}

export interface Model extends Description {
  puppet: Puppet;
  texture: Uint8Array;
  rest: Float32Array;
  take?: Take;
}

export async function fetchModel(
  runtime: Runtime,
  query: Query,
  cut: Cut,
): Promise<Model> {
  const [text, puppet, texture, rest, ...frames] = await askParcel(
    "puppet",
    query,
    cut,
  );
  if (!puppet || !texture || !rest)
    throw new Error("the puppet arrived cut short; reload the page");
  const description = JSON.parse(new TextDecoder().decode(text)) as Description;
  return {
    ...description,
    puppet: runtime.readPuppet(puppet),
    texture: new Uint8Array(texture),
    rest: new Float32Array(rest),
    take: description.take && {
      ...description.take,
      frames: frames.map((frame) => new Float32Array(frame)),
    },
  };
}
