#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/dial_flags.h"
#include "core/limits.h"
#include "core/numbers.h"
#include "job/sway/video_sway.h"

namespace gambol {
namespace {

constexpr const char* kPlacedBefore =
    "Regions placed before aligning or cutting again";

struct Values {
  SwayOptions options;
  SwayBoardOptions boards;
  std::vector<std::string> regions;
  std::string on_fold;
  std::string band;
  std::string band_margin;
  std::string band_up;
};

void Require(bool holds, const std::string& message) {
  if (!holds) throw UsageError(message);
}

// Unset for "auto".
std::optional<double> ReadPixels(const std::string& text, const char* flag,
                                 double least) {
  if (text == "auto") return std::nullopt;
  const std::vector<double> number = ReadNumbers(text);
  Require(number.size() == 1 && number[0] >= least && number[0] <= kMaxClipSide,
          fmt::format("{} takes pixels from {} up, or auto", flag, least));
  return number[0];
}

SwayBand BandOf(const Values& values) {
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
  Require(flat.size() == 1 && flat[0] > 0 && flat[0] <= 1,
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
  Require(frames == options.loop_dir.empty(),
          "give one of --loop-dir and --frames");
  Require(frames != options.out.empty(), "--frames and --out go together");
  Require(frames || (!options.fps && options.reference.empty()),
          "--fps and --reference need --frames");
  Require(!frames || options.read_on.empty(), "--read-on needs --loop-dir");
  Require(
      options.read_on_cut.empty() || !options.read_on.empty(),
      "--read-on-cut names the strip that --read-on gives by its SHA-256; it "
      "needs --read-on");
  Require(options.read_on.empty() ||
              (options.read_on.size() == 64 &&
               options.read_on.find_first_not_of("0123456789abcdef") ==
                   std::string::npos),
          "--read-on takes 64 hexadecimal digits, as sha256sum prints them");
  Require(breath || !options.lag, "--lag needs --breathe");
  Require(!breath || (!options.fps && options.settings.freq == usual.freq &&
                      options.settings.zeta == usual.zeta),
          "a breath keeps its own time; drop --freq, --zeta and --fps");
}

SwayOptions OptionsOf(const Values& values) {
  SwayOptions options = values.options;
  for (const std::string& text : values.regions) {
    const std::optional<SwayRegion> region = RegionFrom(ReadNumbers(text));
    Require(
        region || text == "auto",
        fmt::format("--region {} is no region; give cx,cy,rx,ry, perhaps with "
                    "a flat share up to 0.9, or auto",
                    text));
    options.propose |= !region;
    if (region) options.settings.regions.push_back(*region);
  }
  options.settings.lower_on_fold =
      values.on_fold.empty() ? options.propose : values.on_fold == "lower";
  options.settings.band = BandOf(values);
  CheckTogether(options);
  return options;
}

Outcome Summed(Json record) {
  for (const char* by_cell : {"body", "cells"}) record.erase(by_cell);
  for (Json& move : record["moves"]) {
    move.erase("carry");
    move.erase("offsets");
  }
  return {.report = record, .warnings = record["warnings"]};
}

std::vector<Flag> SharedFlags(Values& values, bool needs_loop) {
  SwayOptions& options = values.options;
  std::vector<Flag> flags = {
      {"--loop-dir", &options.loop_dir, "A loop's folder", needs_loop},
      {"--region", &values.regions,
       "cx,cy,rx,ry[,flat]: an ellipse over a soft part in the first cell; or "
       "auto, for those that can be found",
       true},
      {.name = "--on-fold",
       .value = &values.on_fold,
       .help = "What to do with a move too large for its region; refuse, "
               "unless it was found",
       .choices = {"refuse", "lower"}}};
  AddDialFlags(kSwayDials, options.settings, "", flags);
  flags.insert(
      flags.end(),
      {{.name = "--breathe",
        .value = &options.breathe,
        .help =
            "A smooth breath's breathe.json, to follow in place of the body",
        .heading = "On a breath"},
       {.name = "--lag",
        .value = &options.lag,
        .help = "How late the part is, in breaths (0.15)",
        .range = {{0.001, kLongestLag}},
        .heading = "On a breath"},
       {.name = "--read-on",
        .value = &options.read_on,
        .help = "The SHA-256 of the strip that they were placed on",
        .heading = kPlacedBefore}});
  return flags;
}

void AddRareFlags(Values& values, std::vector<Flag>& flags) {
  SwayOptions& options = values.options;
  const auto add = [&](const char* heading, std::initializer_list<Flag> group) {
    for (const Flag& flag : group) flags.emplace_back(flag).heading = heading;
  };
  add(kPlacedBefore, {{"--read-on-cut", &options.read_on_cut,
                       "That strip, if it is another cut of the clip"}});
  add("Frames in place of a loop",
      {{"--frames", &options.frames, "A folder of frames, such as cycle/"},
       {"--out", &options.out, "A new folder for them, swayed"},
       {.name = "--fps",
        .value = &options.fps,
        .help = "Their rate",
        .range = {{0.1, 240}}},
       {"--reference", &options.reference,
        "The frame that the regions were placed on"}});
  add("A part moved as one mass",
      {{"--band", &values.band,
        "Pixels round the region that give way; or auto"},
       {"--band-margin", &values.band_margin,
        "Pixels past it that move in full; or auto"},
       {"--band-up", &values.band_up,
        "FLAT[,PX]: above its centre, only this share moves in full"},
       {"--hold-mask", &options.hold_mask,
        "Pixels to keep still: a PNG on the first cell, or a folder of one for "
        "each"}});
  constexpr const char* kMasked = "A part given as a mask";
  add(kMasked,
      {{"--region-mask", &options.region_mask,
        "The part's own pixels, given likewise; all others keep still"}});
  AddDialFlags(kLayerDials, options.settings.layer, kMasked, flags);
}

}  // namespace

Command VideoSwayCommand() {
  const auto values = std::make_shared<Values>();
  std::vector<Flag> flags = SharedFlags(*values, /*needs_loop=*/false);
  AddRareFlags(*values, flags);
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
            return Summed(VideoSway(OptionsOf(*values)));
          }};
}

Command VideoSwayInspectCommand() {
  const auto values = std::make_shared<Values>();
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
        return Summed(InspectSway(OptionsOf(*values), values->boards));
      }};
}

}  // namespace gambol
