#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/key_flags.h"
#include "job/character/cutout.h"

namespace gambol {
namespace {

struct CutoutValues {
  CutoutJob job;
  std::optional<KeyColour> flat_key;  // Unset if paper or a scene will do.
  std::optional<double> tolerance;
  std::optional<double> strength;
  std::optional<int> band;
  std::optional<double> erode;
};

Outcome Run(CutoutValues values) {
  CutoutOptions& options = values.job.options;
  options.key = values.flat_key.value_or(KeyColour::kAny);
  options.flat_only = values.flat_key.has_value();
  if (values.tolerance || values.strength || values.band || values.erode) {
    const Ramp usual;
    options.ramp = {.tolerance = values.tolerance.value_or(usual.tolerance),
                    .strength = values.strength.value_or(usual.strength),
                    .band = values.band.value_or(usual.band),
                    .erode = values.erode.value_or(usual.erode)};
  }
  const Json report = WriteCutout(values.job);
  return {.report = report,
          .summary = fmt::format("Wrote {}", report["out"].get<std::string>())};
}

}  // namespace

Command CutoutCommand() {
  const auto values = std::make_shared<CutoutValues>();
  constexpr double kFarthestColour = 442;  // From black to white.
  constexpr double kWidestEdge = 64;       // Pixels.
  return {
      .name = "cutout",
      .purpose = "Lift the figure from a picture onto transparency",
      .examples = {"gambol cutout drawing.jpg --out figure.png",
                   "gambol cutout knight.png --key green --white-check"},
      .flags =
          {{"PICTURE", &values->job.picture, "A picture of one character",
            true},
           {"--out", &values->job.out,
            "The PNG to write; PICTURE_cutout.png if left out"},
           ChoiceFlag("--key", &values->flat_key,
                      "The flat backdrop to look for; measured takes any "
                      "colour, and auto also paper or a scene",
                      {{"auto", std::nullopt},
                       {"green", KeyColour::kGreen},
                       {"magenta", KeyColour::kMagenta},
                       {"white", KeyColour::kWhite},
                       {"measured", KeyColour::kAny}}),
           DecontamFlag(&values->job.options.decontam),
           {"--white-check", &values->job.check_sheet,
            "Also write the figure over white, black and two colours"},
           {.name = "--tolerance",
            .value = &values->tolerance,
            .help = "Key by hand: flood from the corners to this colour "
                    "distance (26)",
            .range = {{0, kFarthestColour}}},
           {.name = "--strength",
            .value = &values->strength,
            .help =
                "Key by hand: the distance at which alpha starts to rise (45)",
            .range = {{0, kFarthestColour}}},
           {.name = "--band",
            .value = &values->band,
            .help = "Key by hand: the soft edge's width in pixels (6)",
            .range = {{0, kWidestEdge}}},
           {.name = "--erode",
            .value = &values->erode,
            .help = "Key by hand: pixels to take off the edge (1)",
            .range = {{0, kWidestEdge}}}},
      .run = [values](const Progress& /*progress*/) { return Run(*values); }};
}

}  // namespace gambol
