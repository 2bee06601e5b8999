#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/flag_lists.h"
#include "core/limits.h"
#include "core/text.h"
#include "job/sway/video_sway.h"

namespace gambol {
namespace {

constexpr const char* kPlacedBefore =
    "Regions placed before aligning or cutting again";

struct SwayValues {
  SwayOptions options;
  SwayBoardOptions boards;
  std::vector<std::string> regions;
  std::optional<bool> lower_on_fold;
  std::string band;
  std::string band_margin;
  std::string band_up;
};

// Unset for "auto".
std::optional<double> ReadPixels(const std::string& text, const char* flag,
                                 double least) {
  if (text == "auto") return std::nullopt;
  const std::vector<double> number = ReadNumbers(text);
  RequireUsage(
      number.size() == 1 && number[0] >= least && number[0] <= kMaxClipSide,
      fmt::format("{} takes pixels from {} up, or auto", flag, least));
  return number[0];
}

SwayBand BandOf(const SwayValues& values) {
  SwayBand band;
  if (!values.band.empty()) {
    band.width = ReadPixels(values.band, "--band", 0.01).value_or(0);
  }
  if (!values.band_margin.empty()) {
    band.margin = ReadPixels(values.band_margin, "--band-margin", 0);
  }
  if (values.band_up.empty()) return band;
  const std::size_t comma = values.band_up.find(',');
  const std::vector<double> flat = ReadNumbers(values.band_up.substr(0, comma));
  RequireUsage(flat.size() == 1 && flat[0] > 0 && flat[0] <= 1,
               "--band-up is FLAT[,PX], with FLAT over 0 and at most 1");
  band.up_flat = flat[0];
  if (comma != std::string::npos) {
    band.up_width =
        ReadPixels(values.band_up.substr(comma + 1), "--band-up", 0.01)
            .value_or(0);
  }
  return band;
}

void CheckTogether(const SwayOptions& options) {
  const bool frames = !options.frames.empty();
  const bool breath = !options.breathe.empty();
  const SwaySettings usual;
  RequireUsage(frames == options.loop_dir.empty(),
               "give one of --loop-dir and --frames");
  RequireUsage(frames != options.out.empty(), "--frames and --out go together");
  RequireUsage(frames || (!options.fps && options.reference.empty()),
               "--fps and --reference need --frames");
  RequireUsage(!frames || options.read_on.empty(),
               "--read-on needs --loop-dir");
  RequireUsage(
      options.read_on_cut.empty() || !options.read_on.empty(),
      "--read-on-cut names the strip that --read-on gives by its SHA-256; it "
      "needs --read-on");
  RequireUsage(
      options.read_on.empty() || (options.read_on.size() == 64 &&
                                  options.read_on.find_first_not_of(
                                      "0123456789abcdef") == std::string::npos),
      "--read-on takes 64 hexadecimal digits, as sha256sum prints them");
  RequireUsage(breath || !options.lag, "--lag needs --breathe");
  RequireUsage(
      !breath || (!options.fps && options.settings.freq == usual.freq &&
                  options.settings.zeta == usual.zeta),
      "a breath keeps its own time; drop --freq, --zeta and --fps");
}

SwayOptions OptionsOf(const SwayValues& values) {
  SwayOptions options = values.options;
  for (const std::string& text : values.regions) {
    const std::optional<SwayRegion> region = RegionFrom(ReadNumbers(text));
    RequireUsage(
        region || text == "auto",
        fmt::format("--region {} is no region; give cx,cy,rx,ry, perhaps with "
                    "a flat share up to 0.9, or auto",
                    text));
    options.propose |= !region;
    if (region) options.settings.regions.push_back(*region);
  }
  options.settings.lower_on_fold =
      values.lower_on_fold.value_or(options.propose);
  options.settings.band = BandOf(values);
  CheckTogether(options);
  return options;
}

Outcome Abridged(Json record) {
  for (const char* by_cell : {"body", "cells"}) record.erase(by_cell);
  for (Json& move : record["moves"]) {
    move.erase("carry");
    move.erase("offsets");
  }
  return {.report = record, .warnings = record["warnings"]};
}

std::vector<Flag> SharedFlags(SwayValues& values, bool needs_loop) {
  SwayOptions& options = values.options;
  const std::vector<Flag> flags = {
      {"--loop-dir", &options.loop_dir, "A loop's folder", needs_loop},
      {"--region", &values.regions,
       "cx,cy,rx,ry[,flat]: an ellipse over a soft part in the first cell; or "
       "auto, for those that can be found",
       true},
      ChoiceFlag("--on-fold", &values.lower_on_fold,
                 "What to do with a move too large for its region; refuse, "
                 "unless it was found",
                 {{"refuse", false}, {"lower", true}})};
  const std::vector<Flag> breath = {
      {"--breathe", &options.breathe,
       "A smooth breath's breathe.json, to follow in place of the body"},
      {.name = "--lag",
       .value = &options.lag,
       .help = "How late the part is, in breaths (0.15)",
       .range = {{0.001, kLongestLag}}}};
  return Joined(
      {flags, DialFlags(kSwayDials, options.settings),
       Grouped("On a breath", breath),
       Grouped(kPlacedBefore,
               {{"--read-on", &options.read_on,
                 "The SHA-256 of the strip that they were placed on"}})});
}

std::vector<Flag> RareFlags(SwayValues& values) {
  SwayOptions& options = values.options;

  const std::vector<Flag> recut = {
      {"--read-on-cut", &options.read_on_cut,
       "That strip, if it is another cut of the clip"}};
  const std::vector<Flag> frames = {
      {"--frames", &options.frames, "A folder of frames, such as cycle/"},
      {"--out", &options.out, "A new folder for them, swayed"},
      {.name = "--fps",
       .value = &options.fps,
       .help = "Their rate",
       .range = {{0.1, 240}}},
      {"--reference", &options.reference,
       "The frame that the regions were placed on"}};
  const std::vector<Flag> mass = {
      {"--band", &values.band,
       "Pixels round the region that give way; or auto"},
      {"--band-margin", &values.band_margin,
       "Pixels past it that move in full; or auto"},
      {"--band-up", &values.band_up,
       "FLAT[,PX]: above its centre, only this share moves in full"},
      {"--hold-mask", &options.hold_mask,
       "Pixels to keep still: a PNG on the first cell, or a folder of one for "
       "each"}};
  const std::vector<Flag> mask = Joined(
      {{{"--region-mask", &options.region_mask,
         "The part's own pixels, given likewise; all others keep still"}},
       DialFlags(kLayerDials, options.settings.layer)});
  return Joined({Grouped(kPlacedBefore, recut),
                 Grouped("Frames in place of a loop", frames),
                 Grouped("A part moved as one mass", mass),
                 Grouped("A part given as a mask", mask)});
}

}  // namespace

Command VideoSwayCommand() {
  const auto values = std::make_shared<SwayValues>();
  std::vector<Flag> flags =
      Joined({SharedFlags(*values, /*needs_loop=*/false), RareFlags(*values)});
  flags.push_back(
      {"--board", &values->options.board,
       "A PNG of the regions, before and after their largest moves"});
  return {.name = "video-sway",
          .purpose = "Let a loop's soft parts swing with its body",
          .examples = {"gambol video-sway --loop-dir out/walk --region auto "
                       "--board sway.png",
                       "gambol video-sway --loop-dir out/walk --region "
                       "136,164,60,50 --gain 2"},
          .flags = flags,
          .run = [values](const Progress&) {
            return Abridged(VideoSway(OptionsOf(*values)));
          }};
}

Command VideoSwayInspectCommand() {
  const auto values = std::make_shared<SwayValues>();
  SwayBoardOptions& boards = values->boards;
  std::vector<Flag> flags = SharedFlags(*values, /*needs_loop=*/true);
  flags.insert(flags.end(), {{"--out-dir", &boards.out_dir,
                              "Where the record and boards go", true},
                             {.name = "--scale",
                              .value = &boards.scale,
                              .help = "Of the cells on the boards",
                              .range = {{0.1, 8}}},
                             {.name = "--columns",
                              .value = &boards.columns,
                              .help = "Cells in a row",
                              .range = {{1, kMaxCells}}}});
  return {
      .name = "video-sway-inspect",
      .purpose = "Show what a sway would do to each cell, and change nothing",
      .examples =
          {"gambol video-sway-inspect --loop-dir out/walk --region auto "
           "--out-dir inspect"},
      .flags = flags,
      .run = [values](const Progress&) {
        return Abridged(InspectSway(OptionsOf(*values), values->boards));
      }};
}

}  // namespace gambol
