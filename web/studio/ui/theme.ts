import { Signal } from "./signal.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const style = new Signal(getComputedStyle(document.documentElement));

function show(): void {
  const root = document.documentElement;
  root.dataset.theme =
    sessionStorage.getItem("theme") ?? (darkSystem.matches ? "dark" : "light");
  style.value = getComputedStyle(root);
}

export function followSystemTheme(): void {
  darkSystem.addEventListener("change", show);
  show();
}

export function switchTheme(): void {
  const dark = document.documentElement.dataset.theme === "dark";
  sessionStorage.setItem("theme", dark ? "light" : "dark");
  show();
}

/** One of the style sheet's colours, for a canvas. */
export const themeColour = (name: string) =>
  style.value.getPropertyValue(`--${name}`);
