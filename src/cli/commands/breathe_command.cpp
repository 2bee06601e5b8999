#include <algorithm>
#include <cmath>

#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/flag_lists.h"
#include "core/limits.h"
#include "core/text.h"
#include "job/sway/breathe.h"

namespace gambol {
namespace {

struct BreatheValues {
  BreatheOptions options;

  std::string peaks;
  std::string avoid_region;
  std::string avoid_anchor;
};

// Whole numbers from 0 up, from `least` to `most` of them; none for no text.
std::vector<int> ReadCounts(const std::string& text, std::size_t least,
                            std::size_t most, const char* complaint) {
  const std::vector<double> numbers = ReadNumbers(text);
  const auto is_count = [](double number) {
    return number >= 0 && number <= kMaxPictureSide &&
           number == std::floor(number);
  };
  if (!text.empty() && (numbers.size() < least || numbers.size() > most ||
                        !std::ranges::all_of(numbers, is_count))) {
    throw UsageError(complaint);
  }
  return {numbers.begin(), numbers.end()};
}

Outcome Run(BreatheValues values) {
  BreatheOptions& options = values.options;
  BreathSettings& settings = options.settings;

  settings.peaks =
      ReadCounts(values.peaks, 1, 8, "--breath-peaks is up to 8 cells: 14,50");
  const std::vector<int> anchor =
      ReadCounts(values.avoid_anchor, 2, 2, "--avoid-anchor is x,y");
  if (!anchor.empty()) {
    settings.avoid_anchor = cv::Point2d(anchor[0], anchor[1]);
  }
  settings.avoid = RegionFrom(ReadNumbers(values.avoid_region));
  if (!values.avoid_region.empty() && !settings.avoid) {
    throw UsageError("--avoid-region is cx,cy,rx,ry");
  }

  if (options.props_by_colour && options.props_mask.empty()) {
    throw UsageError("--props-groups needs --props-mask");
  }
  Outcome outcome{.report = WriteBreath(options)};
  outcome.report.erase("phases");
  outcome.report.erase("config");
  return outcome;
}

}  // namespace

Command BreatheCommand() {
  const auto values = std::make_shared<BreatheValues>();
  BreatheOptions& options = values->options;
  const std::vector<Flag> flags = {
      {"IN", &options.input, "A still, or a folder of frames", true},
      {"OUT", &options.out, "A new folder for the frames and breathe.json",
       true},
      ChoiceFlag(
          "--mode", &options.settings.smooth,
          "pixel stretches the body by whole pixels; smooth swells the chest",
          {{"pixel", false}, {"smooth", true}}),
      {.name = "--fps",
       .value = &options.fps,
       .help =
           "The frames' rate; a still gets 3 s of them for each breath (12)",
       .range = {{1, 120}}},
      {"--breath-peaks", &values->peaks,
       "The cells at which breaths are full, with rests between"},
      {"--reference", &options.reference,
       "The frame to measure the body on, if not the first"}};
  const std::vector<Flag> unbent = {
      {"--hold-mask", &options.hold_mask, "A PNG of pixels to keep still"},
      {"--avoid-region", &values->avoid_region,
       "cx,cy,rx,ry of something that must not bend"},
      {"--avoid-anchor", &values->avoid_anchor,
       "x,y of the point that carries it"},
      {"--props-mask", &options.props_mask,
       "A PNG of props, which ride the breath unbent"},
      {"--props-behind-mask", &options.props_behind_mask,
       "A PNG of props behind the body, which moves over them"},
      ChoiceFlag("--props-groups", &options.props_by_colour,
                 "What makes one prop in that mask",
                 {{"piece", false}, {"colour", true}})};
  return {.name = "breathe",
          .purpose = "Make a still, or a loop's frames, breathe",
          .examples = {"gambol breathe hero.png breathing --mode smooth",
                       "gambol breathe out/idle/cycle breathing --breaths 2"},
          .flags = Joined({flags, DialFlags(kBreathDials, options.settings),
                           Grouped("The chest, in smooth mode",
                                   DialFlags(kChestDials, options.settings)),
                           Grouped("What must not bend", unbent)}),
          .run = [values](const Progress&) { return Run(*values); }};
}

}  // namespace gambol
