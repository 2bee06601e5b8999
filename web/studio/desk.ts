// What the server says of its folder, and of a file that is opened.
import type { Rectangle } from "./geometry.js";

export interface Dial {
  name: string;
  least: number;
  most: number;
}

/** The words and limits of a cut file, which only the C++ defines. */
export interface Vocabulary {
  kinds: string[];
  facings: string[];
  views: string[];
  skins: string[];
  locomotions: string[];
  eases: string[];
  dials: Dial[];
  styles: Record<string, Record<string, number>>;
  channels: Dial[];
  moveSets: string[];
  targets: string[];
}

export interface Desk {
  folder: string;
  /** The file named on the command line, or empty. */
  input: string;
  files: string[];
  examples: string[];
  maxUpload: number;
  vocabulary: Vocabulary;
}

export interface Opened<Choices> {
  name: string;
  /** The file that Save writes, and its hash, which is empty until it exists. */
  file: string;
  stamp: string;
  choices: Choices;
  size: [width: number, height: number];
  /** Round the figure. */
  bounds: Rectangle;
}
