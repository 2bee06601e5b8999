#pragma once

#include <string_view>

namespace gambol {

// A page that opens with this is ours to replace.
constexpr std::string_view kPageOpening =
    R"(<!doctype html><html lang="en"><meta name="generator" content="gambol">)";

// The page has no script: its radio buttons set these variables.
constexpr std::string_view kPageStyle = R"css(
:root {
  color-scheme: light dark;
  --paper: #f4f1ea; --card: #fff; --ink: #26231f; --faint: #6f695f;
  --line: #e2ddd2; --accent: #b8431f; --slow: 1; --state: running;
  --backdrop: #ece8df;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #17181b; --card: #222429; --ink: #ece9e2; --faint: #a09c94;
    --line: #363940; --accent: #f29467;
  }
}
body:has(#dark:checked) { --backdrop: #101114; }
body:has(#checker:checked) {
  --backdrop: repeating-conic-gradient(#999 0 25%, #bbb 0 50%) 0 0 / 20px 20px;
}
body:has(#slow:checked) { --slow: 5; }
body:has(#paused:checked) { --state: paused; }
body:not(:has(#combat:checked)) .combat { display: none; }
.collider { stroke: #1f8fe055; stroke-linecap: round; }
.hitbox { fill: #f0302066; }
.socket { fill: #ffd21f; stroke: #000; stroke-width: 0.3; }
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 0 clamp(12px, 3vw, 32px) 40px; max-width: 1500px;
  background: var(--paper); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
header {
  z-index: 1; background: var(--paper);
  display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding: 14px 0;
}
h1 { margin: 0 auto 0 0; font: 600 26px/1.2 Georgia, serif; }
h2 { margin: 0; font: 600 20px/1.2 Georgia, serif; }
h2 small { margin-left: 6px; font: 13px system-ui, sans-serif; color: var(--faint); }
nav { display: flex; flex-wrap: wrap; gap: 8px; }
fieldset {
  display: flex; margin: 0; padding: 3px; border: 0; border-radius: 20px;
  background: var(--line);
}
label { padding: 6px 10px; border-radius: 17px; font-size: 13px; cursor: pointer; }
label:has(:checked) { background: var(--card); }
label:has(:focus-visible) { outline: 2px solid var(--accent); }
input { position: absolute; opacity: 0; }
main {
  display: grid; gap: 20px; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
}
article {
  overflow: hidden; border: 1px solid var(--line); border-radius: 12px;
  background: var(--card);
}
article > div { display: grid; grid-template-rows: 1fr auto; }
.stage { width: 100%; min-height: 100%; }
section { display: grid; align-content: start; gap: 10px; padding: 14px 16px; }
@media (min-width: 800px) {
  header { position: sticky; top: 0; }
  article.filmed, article:only-child {
    grid-column: 1 / -1; display: grid; grid-template-columns: 1fr 1fr;
  }
}
svg { display: block; }
.backdrop { background: var(--backdrop); }
.night { background: #000; }
.light { mix-blend-mode: plus-lighter; }
.crisp { image-rendering: pixelated; }
.floor { fill: #80796b; fill-opacity: .2; }
.stripes { stroke: #80796b; stroke-opacity: .3; }
.steps {
  animation: var(--play) calc(var(--seconds) * var(--slow))
    step-end infinite var(--state);
}
.timeline { background: var(--line); }
.timeline circle, .chosen { fill: var(--accent); }
.head { fill: var(--faint); fill-opacity: .5; }
dl { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 0; }
dt, figcaption, footer { font-size: 12px; color: var(--faint); }
dd { margin: 0; font-variant-numeric: tabular-nums; }
p, figure { margin: 0; }
figcaption { margin-bottom: 4px; }
footer { margin-top: 20px; }
a { margin-right: 10px; color: var(--accent); font-size: 14px; white-space: nowrap; }
.warning { padding-left: 10px; border-left: 3px solid var(--accent); font-size: 13px; }
.plot { overflow: visible; fill: none; stroke: var(--ink); stroke-linejoin: round; }
.plot .axis { stroke: var(--line); }
.plot .mark { stroke: var(--accent); }
.plot text { fill: var(--accent); stroke: none; font-size: 11px; text-anchor: middle; }
.wrap {
  display: grid; grid-template-columns: repeat(4, 1fr); border-radius: 6px;
  padding-bottom: 6px;
}
.wrap > svg { width: 100%; height: auto; }
.wrap > :nth-child(2) { box-shadow: 2px 0 var(--accent); }
)css";

}  // namespace gambol
