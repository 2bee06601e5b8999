// The slips of paper over the painting: labels, toggles and places to go.
import { captionOf } from "./captions.js";
import type { Published } from "./published.js";
import { flagBits, type Frame, nobody, type World } from "./world.js";

const toggles = { b: "bones", f: "feet", e: "exploded", p: "paused" } as const;
type Toggle = (typeof toggles)[keyof typeof toggles];

// Milliseconds for which a caption is left to be read, and the first for more.
const readingTime = 2500;
const welcomeTime = 7000;

export function element<Kind extends HTMLElement>(
  id: string,
  kind: new () => Kind,
): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export class Panel {
  private readonly take = element("take", HTMLSelectElement);
  private readonly places: HTMLButtonElement[];
  private flags = 0;
  private country = nobody;
  private taken = nobody;
  private captionUntil = performance.now() + welcomeTime;

  constructor(
    private readonly world: World,
    private readonly published: Published,
  ) {
    document.title = published.title;
    this.places = published.countries.map(({ name, sky, ground }, index) => {
      const button = document.createElement("button");
      button.textContent = name;
      button.style.setProperty("--sky", sky);
      button.style.setProperty("--ground", ground);
      button.onclick = () => world.visit(index);
      return button;
    });
    element("countries", HTMLElement).append(...this.places);

    published.creatures.forEach((name, index) => {
      this.take.add(new Option(name, String(index)));
    });
    this.take.onchange = () => world.take(Number(this.take.value));
    element("let-go", HTMLButtonElement).onclick = () => world.take(nobody);
    for (const toggle of Object.values(toggles)) {
      element(toggle, HTMLButtonElement).onclick = () => this.flip(toggle);
    }

    // With reduced motion, nothing moves until the visitor asks for it.
    const reduced = matchMedia("(prefers-reduced-motion: reduce)");
    const honour = () => {
      this.set("calm", reduced.matches);
      this.set("paused", reduced.matches);
    };
    reduced.onchange = honour;
    honour();
  }

  get calm(): boolean {
    return (this.flags & flagBits.calm) !== 0;
  }

  /** Acts on a toggle's letter or a country's number. */
  press(key: string): void {
    if (key in toggles) this.flip(toggles[key as keyof typeof toggles]);
    if (/^[1-9]$/.test(key)) this.world.visit(Number(key) - 1);
  }

  show(frame: Frame): void {
    if (frame.country !== this.country) {
      this.country = frame.country;
      element("country", HTMLElement).textContent =
        this.published.countries[frame.country]?.name ?? "";
      this.places.forEach((button, index) => {
        button.ariaCurrent = String(index === frame.country);
      });
      this.caption("", 0);
    }
    if (frame.taken !== this.taken) {
      this.taken = frame.taken;
      this.take.value = String(frame.taken);
      element("driving", HTMLElement).hidden = frame.taken === nobody;
      if (frame.taken !== nobody) {
        this.set("paused", false);
        this.take.blur();
      }
    }
    for (const happening of frame.happenings) {
      const words = captionOf(happening, this.published);
      if (words && Math.abs(happening.x - frame.x) < frame.halfWidth) {
        this.caption(words, readingTime);
      }
    }
  }

  private caption(words: string, milliseconds: number): void {
    if (performance.now() < this.captionUntil) return;
    this.captionUntil = performance.now() + milliseconds;
    element("caption", HTMLElement).textContent = words;
  }

  private flip(toggle: Toggle): void {
    this.set(toggle, (this.flags & flagBits[toggle]) === 0);
  }

  private set(flag: keyof typeof flagBits, on: boolean): void {
    this.flags = on
      ? this.flags | flagBits[flag]
      : this.flags & ~flagBits[flag];
    this.world.setFlags(this.flags);
    document.getElementById(flag)?.setAttribute("aria-pressed", String(on));
  }
}
