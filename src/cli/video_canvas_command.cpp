#include "cli/choices.h"
#include "cli/commands.h"
#include "cli/filming_flags.h"
#include "job/filming/video_canvas.h"
#include "matte/options.h"

namespace gambol {
namespace {

struct Values {
  VideoCanvasOptions options;
  std::string shape;
  std::string facing = "right";
  std::string fit = "state";
  std::string view;
};

Outcome Run(Values values) {
  VideoCanvasOptions& options = values.options;
  Framing& framing = options.canvas.framing;
  framing.leftward = values.facing == "left";
  framing.side_view = values.view == "side";
  framing.tight = values.fit == "tight";
  if (!values.shape.empty()) {
    framing.shape = Named<CanvasShape>(values.shape, kCanvasShapeNames);
  }
  options.canvas.effect = TraitsOf(framing.state).suits == Cycle::kLifetime;
  const BaseStill still = ReadBaseStill(options.still, options.canvas.effect);
  return {.report = WriteCanvas(FrameStill(still, options), options)};
}

}  // namespace

Command VideoCanvasCommand() {
  const auto values = std::make_shared<Values>();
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
           {.name = "--shape",
            .value = &values->shape,
            .help = "In place of the state's",
            .choices = ChoicesOf(kCanvasShapeNames)},
           {.name = "--facing",
            .value = &values->facing,
            .help = "The way the figure faces",
            .choices = {"right", "left"}},
           room("--headroom", &framing.headroom, "The share kept above it"),
           room("--lead", &framing.lead, "The share kept in front of it"),
           room("--trail", &framing.trail, "The share kept behind it"),
           {.name = "--key",
            .value = &options.canvas.key,
            .help = "auto picks a colour that the figure lacks; white keeps "
                    "the still's own background",
            .choices = ChoicesOf(kCanvasKeyNames)},
           {.name = "--fit",
            .value = &values->fit,
            .help = "tight leaves no room, so that the figure is filmed large",
            .choices = {"state", "tight"}},
           {.name = "--view",
            .value = &values->view,
            .help = "From the side, a walk or run gets room for its stride",
            .choices = ChoicesOf(kFilmViewNames)},
           {"--end-frame", &options.end_frame,
            "A last pose, framed likewise as NAME.end.png"},
           {"--prop-plate", &options.canvas.prop_plate,
            "Paint a magenta obstacle ahead, for video-frames to erase"},
           {"--report", &options.report, "Where a copy of the report goes"}},
      .run = [values](const Progress&) { return Run(*values); }};
}

}  // namespace gambol
