#include "cli/flags/repair_flags.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "core/text.h"

namespace gambol {
namespace {

constexpr double kLongestAir = 10;  // Seconds.

AirTarget ReadAirTarget(const std::string& text, bool has_metres) {
  AirTarget target;
  for (const std::string& item : SplitAtCommas(cv::toLowerCase(text))) {
    const std::size_t equals = item.find('=');
    const std::string key = item.substr(0, std::min(equals, item.find(' ')));
    const std::vector<double> value = ReadNumbers(item.substr(equals + 1));
    const bool usable = equals != std::string::npos && value.size() == 1;
    if (usable && key == "gravity" && value[0] > 0) {
      target.gravity = value[0];
    } else if (usable && key == "air" && value[0] > 0 &&
               value[0] <= kLongestAir) {
      target.seconds = value[0];
    } else if (usable && key == "speed" && value[0] >= 0) {
      target.speed = value[0];
    } else {
      throw UsageError(
          fmt::format("--air-retime cannot use \"{}\"; give any of "
                      "gravity=9.81,air=0.6,speed=4, "
                      "with air up to {} seconds",
                      item, kLongestAir));
    }
  }
  if ((target.gravity || target.speed) && !has_metres) {
    throw UsageError(
        "a gravity or speed in --air-retime needs --meters-per-px");
  }
  return target;
}

Support ReadContact(std::string text) {
  const std::size_t equals = text.rfind('=');
  std::string span = text.substr(equals + 1);
  std::ranges::replace(span, ':', ',');
  const std::vector<double> ends = ReadNumbers(span);
  const auto is_frame = [](double end) {
    return end >= 0 && end <= kMaxClipFrames && end == std::floor(end);
  };
  if (equals == std::string::npos || equals == 0 || ends.size() != 2 ||
      !std::ranges::all_of(ends, is_frame) || ends[0] >= ends[1]) {
    throw UsageError(
        fmt::format("--contact {} names no frames; hand=12:20 is frames 12 to "
                    "19 of the clip",
                    text));
  }
  text.resize(equals);
  return {text, {cvRound(ends[0]), cvRound(ends[1])}};
}

}  // namespace

Flag FillHeldFlag(bool* fill_held) {
  return ChoiceFlag("--fill-held", fill_held,
                    "Make frames where one picture is shown two or three times",
                    AutoOrOff());
}

Flag OutFpsFlag(std::optional<double>* out_fps) {
  return {.name = "--out-fps",
          .value = out_fps,
          .help = "The result's rate, reached by making in-betweens",
          .range = {{1, 240}}};
}

Flag JudgeScaleFlag(double* judge_scale) {
  return {.name = "--judge-scale",
          .value = judge_scale,
          .help = "The share of their size at which made frames are judged",
          .range = {{0.2, 1}}};
}

NamedValues<Betweens> NamedBetweens() {
  return {{"auto", Betweens::kAuto},
          {"flow", Betweens::kFlow},
          {"rife", Betweens::kFlow},
          {"nearest", Betweens::kNearest}};
}

std::vector<Flag> RepairFlags::Flags() {
  return {
      FillHeldFlag(&repairs.fill_held),
      OutFpsFlag(&repairs.out_fps),
      JudgeScaleFlag(&repairs.judge_scale),
      ChoiceFlag("--repair", &repairs.jumps,
                 "Remake ghosts, seams and a walk's or run's jumps; on, any "
                 "move's jumps",
                 kJumpRepairNames),
      ChoiceFlag("--overlap-wrap", &repairs.overlap_wrap,
                 "Close a walk's or run's seam by easing into the next cycle",
                 {{"on", true}, {"off", false}}),
      ChoiceFlag("--unfixed", &repairs.refuse_unfixed,
                 "What to do if a flaw cannot be repaired", WarnOrRefuse()),
      {"--air-retime", &air_retime,
       "Give a jump any of gravity=M/S2,air=SECONDS,speed=M/S"},
      {.name = "--meters-per-px",
       .value = &meters_per_px,
       .help = "The metres in a pixel of the clip, for root motion",
       .range = {{1e-6, 100}}},
      {"--contact", &contacts,
       "NAME=FIRST:END, frames of the clip in which something unseen bears "
       "the body"}};
}

RootOptions RepairFlags::Root() const {
  RootOptions root{.meters_per_px = meters_per_px};
  for (const std::string& contact : contacts) {
    root.contacts.push_back(ReadContact(contact));
  }
  if (!air_retime.empty()) {
    root.air = ReadAirTarget(air_retime, meters_per_px.has_value());
  }
  return root;
}

}  // namespace gambol
