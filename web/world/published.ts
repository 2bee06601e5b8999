// What `gambol world` wrote into world.js. It is a script, not a file to fetch,
// so that the site also runs from a folder.

export interface Published {
  title: string;
  countries: { name: string; sky: string; ground: string }[];
  creatures: string[];
  /** The names of what a happening's numbers stand for. */
  deeds: string[];
  speeches: string[];
  attitudes: string[];
  /** Gzipped, in base 64. */
  module: string;
  plan: string;
  /** WebP, in base 64. */
  textures: string[];
}

function blobOf(base64: string): Blob {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes]);
}

export function unpack(base64: string): Promise<ArrayBuffer> {
  const gunzip = new DecompressionStream("gzip");
  return new Response(
    blobOf(base64).stream().pipeThrough(gunzip),
  ).arrayBuffer();
}

export function decodeTexture(base64: string): Promise<ImageBitmap> {
  return createImageBitmap(blobOf(base64), { premultiplyAlpha: "premultiply" });
}
