// What gambol's own search found: the period plot and the candidate cuts.
import { button, fault, hint, section } from "../ui/controls.js";
import { box, html, rebuilt, svg } from "../ui/dom.js";
import type { Candidate, ClipWork } from "./clip_work.js";
import { areaPlot } from "./plot.js";

function periodPlot(work: ClipWork, profile: number[]): SVGElement {
  const longest = profile.length - 1;
  const x = () => `${(100 * Math.min(work.span.length, longest)) / longest}%`;
  const plot = svg(
    "svg",
    {
      class: "period",
      role: "img",
      "aria-label": "How unlike frames are, by how far apart",
    },
    areaPlot(profile, longest),
    svg("line", { class: "playhead", x1: x, x2: x, y2: "100%" }),
  );
  plot.addEventListener("click", (event) => {
    const { left, width } = plot.getBoundingClientRect();
    work.choose({
      start: work.span.start,
      length: ((event.clientX - left) / width) * longest,
    });
    work.draft.settle();
  });
  return plot;
}

function candidateRow(
  work: ClipWork,
  { start, length, loops, seam }: Candidate,
): HTMLElement {
  const isChosen = () =>
    work.span.start === start && work.span.length === length;
  const choose = () => {
    work.choose({ start, length }, loops);
    work.draft.settle();
    work.playing.value = true;
  };
  const row = button(
    html("span", {}, `Frames ${start} to ${start + length - 1}`),
    choose,
    {
      class: "quiet name",
      "aria-pressed": isChosen,
    },
  );
  row.append(html("small", {}, loops ? `seam ${seam.toFixed(1)}` : "once"));
  return html("li", { "data-selected": isChosen }, row);
}

export function searchPanel(work: ClipWork): HTMLElement {
  return rebuilt(
    box("contents"),
    () => work.search.answer.value,
    (search) =>
      search
        ? [
            section(
              "Period",
              periodPlot(work, search.profile),
              hint(
                "The motion repeats where the curve dips. The line is the cut's length.",
              ),
            ),
            section(
              "Candidate cuts",
              html(
                "ul",
                { class: "list" },
                ...search.candidates.map((candidate) =>
                  candidateRow(work, candidate),
                ),
              ),
              fault(() => search.refusal),
            ),
          ]
        : [],
  );
}
