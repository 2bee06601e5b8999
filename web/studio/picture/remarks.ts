// gambol's messages are written for someone editing the file. Here they are
// pinned to what they are about, in place of coordinates and key names.
import type { Point } from "../geometry.js";
import { withoutFileAndLine } from "../server.js";

export interface Doubt {
  words: string;
  at?: Point;
}

export function readDoubt(message: string): Doubt {
  const cause = message.split(";")[0] ?? message;
  const place = /(\d+), (\d+)/.exec(cause);
  if (!place) return { words: cause };
  return {
    words: cause.replace(place[0], "the ring"),
    at: [Number(place[1]), Number(place[2])],
  };
}

export interface Complaint {
  words: string;
  /** The place in the list of the part at fault, if it is a part. */
  part?: number;
  /** Likewise of the decal. */
  decal?: number;
}

export function readRefusal(message: string): Complaint {
  const words = withoutFileAndLine(message);
  const decal = /decals\[(\d+)\]([^;]*)/.exec(words);
  if (decal) {
    return {
      words: `the filled ring${decal[2] ?? ""}; click it to remove it, or drag from the middle of a mark to its edge`,
      decal: Number(decal[1]),
    };
  }
  const key = /^parts\[(\d+)\](?:\.joints\[(\d+)\]|\.(\S+))?/.exec(words);
  if (!key) return { words };
  const subject = key[2] ? `joint ${Number(key[2]) + 1}` : (key[3] ?? "it");
  return { words: subject + words.slice(key[0].length), part: Number(key[1]) };
}
