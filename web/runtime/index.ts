// gambol's runtime: the C++ that makes its sprites, as WebAssembly.
import type { Calls } from "./calls.js";
import { Heap, type WasmSource } from "./heap.js";
import { Puppet } from "./puppet.js";

export type { Actor, ActorEvent, Foot, Frame } from "./actor.js";
export type { Point } from "./calls.js";
export type { WasmSource } from "./heap.js";
export type { Move, Puppet } from "./puppet.js";

export interface Runtime {
  /** Reads the bytes of a .puppet, and throws if they are damaged. */
  readPuppet(bytes: ArrayBuffer | Uint8Array): Puppet;
}

/** By default, the module is fetched from beside this script. */
export async function loadRuntime(
  source: WasmSource = new URL("./gambol.wasm", import.meta.url),
): Promise<Runtime> {
  const heap = await Heap.load<Calls>(source);
  return { readPuppet: (bytes) => new Puppet(heap, new Uint8Array(bytes)) };
}
