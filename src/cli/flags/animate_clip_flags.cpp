#include "cli/flags/animate_clip_flags.h"

#include <fmt/format.h>

#include "cli/flags/flag_lists.h"
#include "core/ending.h"
#include "core/error.h"
#include "core/limits.h"
#include "job/character/character.h"
#include "media/endings.h"
#include "media/read_picture.h"

namespace gambol {
namespace {

// Which way of cutting was taken, and why the ones before it were not.
std::string DescribeCut(const Json& report) {
  std::string text;
  for (const Json& attempt : report.value("attempts", Json::array())) {
    const std::string error = attempt["error"];
    text += fmt::format("Not {}: {}.\n", attempt["cycle"].get<std::string>(),
                        error.substr(0, error.find(';')));
  }
  const int start = report["cycle"]["start"];
  text += fmt::format("Cut as {}: frames {} to {} of {}, {}.\n",
                      report["method"].get<std::string>(), start,
                      start + report["cycle"]["length"].get<int>() - 1,
                      report["frames_total"].get<int>(),
                      report["moves"][0]["loop"] ? "looping" : "played once");
  for (const Json& air : report.value("air", Json::array())) {
    text += fmt::format("In the {}.\n", air.get<std::string>());
  }
  if (report["method"] == "periodic" &&
      report["state"] == FilmOptions().state) {
    text +=
        "If it walks or runs, say so with --state to be sure of both steps.\n";
  }
  return text;
}

}  // namespace

bool TakesFilmRoute(const Path& input) {
  try {
    return !IsCutFile(input) && IsClip(input);
  } catch (const Error&) {
    return std::ranges::count(kVideoEndings, EndingOf(input)) > 0;
  }
}

std::vector<Flag> AnimateClipFlags::Flags() {
  return Grouped("For a clip", Joined({cutting.Flags(), keying.Flags()}),
                 &given);
}

AnimateClipOptions AnimateClipFlags::Options() const {
  FilmOptions film = cutting.Options(Anchor::kMotionAuto);
  if (film.fit.body_height && !cutting.strip_height) {
    film.fit.max_height = kMaxClipSide;
  }
  return {.film = film,
          .keying = keying.Options(),
          .detect_light = !keying.alpha_mode,
          .anchor_given = cutting.anchor.has_value()};
}

Outcome AnimateClipFlags::Run(const Path& input, const Path& out_dir,
                              const Progress& progress) const {
  const Json report = AnimateClip(input, out_dir, Options(), progress);
  return {.report = report,
          .summary = DescribeCut(report),
          .warnings = report["warnings"]};
}

}  // namespace gambol
