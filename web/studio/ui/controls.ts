import { type Attributes, box, type Child, html } from "./dom.js";
import { icon, type IconName } from "./icons.js";
import { type Signal, watch } from "./signal.js";

/** What a control shows and changes. */
export interface Binding<T> {
  get(): T;
  set(value: T): void;
}

export const bound = <T>(signal: Signal<T>): Binding<T> => ({
  get: () => signal.value,
  set: (value) => (signal.value = value),
});

/** "arm_swing" reads "Arm swing". */
export const inWords = (name: string) =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export function button(
  content: Child,
  act: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", act);
  return element;
}

export function iconButton(
  name: IconName | (() => IconName),
  label: string,
  act: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button(icon(name), act, {
    class: "quiet square",
    "aria-label": label,
    title: label,
    ...attributes,
  });
}

export function segments<T extends string>(
  label: string,
  choices: readonly T[],
  binding: Binding<T>,
): HTMLElement {
  return html(
    "div",
    { class: "segments", role: "group", "aria-label": label },
    ...choices.map((choice) =>
      button(inWords(choice), () => binding.set(choice), {
        "aria-pressed": () => binding.get() === choice,
      }),
    ),
  );
}

export const field = (label: string, control: Child) =>
  html("label", { class: "field" }, html("span", {}, label), control);

export function menu(
  label: string,
  choices: readonly string[],
  binding: Binding<string>,
  wording: (choice: string) => string = inWords,
): HTMLElement {
  const select = html(
    "select",
    { "aria-label": label },
    ...choices.map((value) => html("option", { value }, wording(value))),
  );
  watch(() => (select.value = binding.get()));
  select.addEventListener("change", () => binding.set(select.value));
  return field(label, select);
}

export function textField(
  label: string,
  binding: Binding<string>,
  attributes: Attributes = {},
): HTMLElement {
  const input = html("input", {
    "aria-label": label,
    spellcheck: "false",
    ...attributes,
  });
  watch(() => (input.value = binding.get()));
  input.addEventListener("change", () => binding.set(input.value.trim()));
  return field(label, input);
}

export function tick(label: string, binding: Binding<boolean>): HTMLElement {
  const input = html("input", { type: "checkbox", "aria-label": label });
  watch(() => (input.checked = binding.get()));
  input.addEventListener("change", () => binding.set(input.checked));
  return html("label", { class: "tick" }, input, label);
}

export interface Scale {
  min: number;
  max: number;
  step: number;
}

/** `settle` is called when the hand lets go. */
export function slider(
  label: string,
  scale: Scale,
  binding: Binding<number>,
  settle?: () => void,
): HTMLElement {
  const input = html("input", { type: "range", "aria-label": label, ...scale });
  watch(() => (input.valueAsNumber = binding.get()));
  input.addEventListener("input", () => binding.set(input.valueAsNumber));
  if (settle) input.addEventListener("change", settle);
  const shown = html("output", {}, () =>
    binding.get().toFixed(scale.step < 1 ? 2 : 0),
  );
  return field(label, box("slider", input, shown));
}

export const section = (title: Child, ...children: Child[]) =>
  html("section", {}, html("h2", {}, title), ...children);

export const hint = (...words: Child[]) =>
  html("p", { class: "hint" }, ...words);

/** An error in words, which takes no room while there is none. */
export const fault = (message: () => string) =>
  html("p", { class: "fault", role: "alert", hidden: () => !message() }, () =>
    message().replace(/^[a-z]+(?= )/, inWords),
  );

export function dialog(title: string, ...children: Child[]): HTMLDialogElement {
  const element = html(
    "dialog",
    { "aria-label": title },
    html("h2", {}, title),
    ...children,
  );
  document.body.append(element);
  return element;
}
