import { onChange, onCleanup, watch } from "./signal.js";

type Plain = string | number | boolean | undefined;
/** A function is followed as it changes. False or undefined leaves it out. */
export type Attributes = Record<string, Plain | (() => Plain)>;
/** Strings only ever become text nodes. */
export type Child = Node | string | (() => string) | false | undefined;

function toNodes(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (typeof child !== "function") return child ? [child] : [];
    const text = new Text();
    watch(() => (text.data = child()));
    return [text];
  });
}

function fill<T extends Element>(
  element: T,
  attributes: Attributes,
  children: Child[],
): T {
  for (const [name, given] of Object.entries(attributes)) {
    const set = (value: Plain) => {
      if (
        value === undefined ||
        (value === false && !name.startsWith("aria-"))
      ) {
        element.removeAttribute(name);
      } else {
        element.setAttribute(name, String(value));
      }
    };
    if (typeof given === "function") watch(() => set(given()));
    else set(given);
  }
  element.append(...toNodes(children));
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(element, attributes, children);
}

export const box = (className: string, ...children: Child[]) =>
  html("div", { class: className }, ...children);

/**
 * Builds `parent`'s children anew whenever `shape` changes. Focus returns to
 * the control with the same label.
 */
export function rebuilt<Parent extends Element, Shape>(
  parent: Parent,
  shape: () => Shape,
  build: (shape: Shape) => Child[],
): Parent {
  onChange(shape, (value) => {
    const focused = document.activeElement;
    const label = parent.contains(focused) && focused?.ariaLabel;
    parent.replaceChildren(...toNodes(build(value)));
    if (!label) return;
    parent
      .querySelector<HTMLElement>(`[aria-label="${CSS.escape(label)}"]`)
      ?.focus();
  });
  return parent;
}

/** Listens to the window for as long as the present watcher lasts. */
export function listen<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  addEventListener(name, listener);
  onCleanup(() => removeEventListener(name, listener));
}

/** Follows a pressed pointer until it is let go. */
export function drag(
  press: PointerEvent,
  move: (event: PointerEvent) => void,
  end?: () => void,
): void {
  press.stopPropagation();
  const following = new AbortController();
  const { signal } = following;
  const release = () => {
    following.abort();
    end?.();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}
