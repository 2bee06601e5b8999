import type { Dial } from "../desk.js";
import {
  button,
  hint,
  inWords,
  menu,
  section,
  slider,
  tick,
} from "../ui/controls.js";
import type { Child } from "../ui/dom.js";
import { changeMotion, setOrOmit, type Motion } from "./cut.js";
import type { PictureWork } from "./picture_work.js";

// The dials that act on springs rather than on the feet and arms.
const springDials = ["bounce", "follow_through"];

export function gaitPanel({ draft, vocabulary }: PictureWork): Child[] {
  const { dials, styles, locomotions } = vocabulary;
  const motion = () => draft.value.motion ?? {};
  const edit = (change: (motion: Motion) => void) =>
    draft.edit((cut) => changeMotion(cut, change));
  const style = () => motion().style?.toLowerCase() ?? "plain";
  const setStyle = (name: string) =>
    edit((edited) => {
      setOrOmit(edited, "style", name, "plain");
      for (const dial of dials) setOrOmit(edited, dial.name, undefined);
    });
  const dialSlider = ({ name, least, most }: Dial) => {
    const usual = () => styles[style()]?.[name];
    return slider(
      inWords(name),
      { min: least, max: most, step: most > 10 ? 1 : 0.01 },
      {
        get: () => Number(motion()[name] ?? usual()),
        set: (value) =>
          draft.adjust((cut) =>
            changeMotion(cut, (edited) =>
              setOrOmit(edited, name, value, usual()),
            ),
          ),
      },
      draft.settle,
    );
  };

  return [
    section(
      "Gait",
      menu("Gets about", locomotions, {
        get: () => motion().locomotion?.toLowerCase() ?? "auto",
        set: (way) =>
          edit((edited) => setOrOmit(edited, "locomotion", way, "auto")),
      }),
      menu("Style", Object.keys(styles), { get: style, set: setStyle }),
      ...dials
        .filter(({ name }) => !springDials.includes(name))
        .map(dialSlider),
    ),
    section(
      "Springs",
      ...dials.filter(({ name }) => springDials.includes(name)).map(dialSlider),
    ),
    section(
      "Face",
      tick("Blinks", {
        get: () => motion().blinks ?? true,
        set: (blinks) =>
          edit((edited) => setOrOmit(edited, "blinks", blinks, true)),
      }),
    ),
    section(
      "Try it",
      hint(
        "← and → walk, and with Shift run. ↑ jumps and X attacks. A planted foot is ringed.",
      ),
      button("Reset the sliders", () => setStyle(style())),
    ),
  ];
}
