#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/filming_flags.h"
#include "job/filming/video_canvas.h"

namespace gambol {
namespace {

struct CanvasValues {
  VideoCanvasOptions options;
  std::optional<FilmView> view;
};

Outcome Run(CanvasValues values) {
  VideoCanvasOptions& options = values.options;
  Framing& framing = options.canvas.framing;
  framing.side_view = values.view == FilmView::kSide;
  options.canvas.effect = TraitsOf(framing.state).suits == Cycle::kLifetime;
  const BaseStill still = ReadBaseStill(options.still, options.canvas.effect);
  return {.report = WriteCanvas(FrameStill(still, options), options)};
}

}  // namespace

Command VideoCanvasCommand() {
  const auto values = std::make_shared<CanvasValues>();
  VideoCanvasOptions& options = values->options;
  Framing& framing = options.canvas.framing;
  const auto room = [](const char* name, std::optional<double>* value,
                       const char* help) {
    return Flag{.name = name, .value = value, .help = help, .range = {{0, 1}}};
  };
  return {
      .name = "video-canvas",
      .purpose = "Put a still on a key, with the room that its move needs",
      .examples = {"gambol video-canvas --still hero.png --state jump --out "
                   "canvas.png"},
      .flags =
          {{"--still", &options.still,
            "The figure, on transparency or one flat colour", true},
           {"--out", &options.out, "The canvas, a PNG", true},
           {"--state", &framing.state, "The move, which chooses the shape"},
           ChoiceFlag("--shape", &framing.shape, "In place of the state's",
                      kCanvasShapeNames),
           ChoiceFlag("--facing", &framing.leftward, "The way the figure faces",
                      {{"right", false}, {"left", true}}),
           room("--headroom", &framing.headroom, "The share kept above it"),
           room("--lead", &framing.lead, "The share kept in front of it"),
           room("--trail", &framing.trail, "The share kept behind it"),
           {.name = "--key",
            .value = &options.canvas.key,
            .help = "auto picks a colour that the figure lacks; white keeps "
                    "the still's own background",
            .choices = ChoicesOf(kCanvasKeyNames)},
           ChoiceFlag(
               "--fit", &framing.tight,
               "tight leaves no room, so that the figure is filmed large",
               {{"state", false}, {"tight", true}}),
           ChoiceFlag("--view", &values->view,
                      "From the side, a walk or run gets room for its stride",
                      kFilmViewNames),
           {"--end-frame", &options.end_frame,
            "A last pose, framed likewise as NAME.end.png"},
           {"--prop-plate", &options.canvas.prop_plate,
            "Paint a magenta obstacle ahead, for video-frames to erase"},
           {"--report", &options.report, "Where a copy of the report goes"}},
      .run = [values](const Progress&) { return Run(*values); }};
}

}  // namespace gambol
