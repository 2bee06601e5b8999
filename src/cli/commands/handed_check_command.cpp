#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/flags/filming_flags.h"
#include "core/text.h"
#include "image/hex_colour.h"
#include "job/clip/handed_check.h"

namespace gambol {
namespace {

struct HandedCheckValues {
  HandedCheckOptions options;
  ViewFlags direction;

  std::string handed;
  std::string marker;
  std::string strap;
  std::string zone;
};

cv::Vec3b ReadColour(const std::string& text) {
  const std::optional<cv::Vec3b> colour =
      ParseHexColour(text.starts_with('#') ? text : '#' + text);
  RequireUsage(colour.has_value(), "write a colour as '#RRGGBB', in quotes");
  return *colour;
}

Outcome Run(HandedCheckValues values) {
  HandedCheckOptions& options = values.options;
  if (options.images.empty() + options.frames_dir.empty() +
          options.strip.empty() !=
      2) {
    throw UsageError("give one of --image, --frames-dir and --strip");
  }

  options.direction = values.direction.Read();
  options.item = ReadHandedItem(values.handed);
  options.marks.marker = ReadColour(values.marker);
  if (!values.strap.empty()) options.marks.strap = ReadColour(values.strap);
  if (!values.zone.empty()) {
    const std::vector<double> zone = ReadNumbers(values.zone);
    if (values.strap.empty() || zone.size() != 2 || zone[0] < 0 ||
        zone[0] >= zone[1] || zone[1] > 1) {
      throw UsageError("--zone is TOP,BOTTOM from 0 to 1, and needs --strap");
    }
    options.marks.zone = {zone[0], zone[1]};
  }
  Outcome outcome{.report = HandedCheck(options)};
  const Json& failures = outcome.report["failures"];
  if (!failures.empty()) {
    outcome.failures.push_back(fmt::format(
        "{} is astray ({}); look at --board, then draw or film it again",
        options.item.item, failures[0].get<std::string>()));
  }
  outcome.report.erase("rows");
  return outcome;
}

}  // namespace

Command HandedCheckCommand() {
  const auto values = std::make_shared<HandedCheckValues>();
  HandedCheckOptions& options = values->options;
  const std::vector<Flag> flags = {
      {"--handed", &values->handed, "The item: \"the watch=left wrist\"", true},
      {"--marker", &values->marker,
       "'#RRGGBB', a vivid colour that only the item has", true},
      {"--image", &options.images, "A picture to check"},
      {"--frames-dir", &options.frames_dir, "Or a folder of frames"},
      {"--strip", &options.strip, "Or a strip, with its sidecar beside it"},
      {"--state", &options.state,
       "In a walk or run, a far hand must swing into view"},
      {"--strap", &values->strap, "'#RRGGBB' of the item's band"},
      {"--zone", &values->zone,
       "TOP,BOTTOM: the shares of the body's height where the band may be"},
      {"--reference", &options.references,
       "A picture that shows the whole marker; far smaller spots are ignored"},
      {"--report", &options.report, "Where the full report goes"},
      {"--board", &options.board,
       "A PNG of every frame, with the item ringed"}};
  return {.name = "handed-check",
          .purpose = "Check that an item stays on its own side of the body",
          .examples = {"gambol handed-check --strip walk.strip.png --direction "
                       "front --handed \"the watch=left wrist\" --marker "
                       "'#00E5FF'"},
          .flags = Joined({values->direction.Flags(/*required=*/true), flags}),
          .run = [values](const Progress&) { return Run(*values); }};
}

}  // namespace gambol
