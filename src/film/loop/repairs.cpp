#include "film/loop/repairs.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"
#include "image/premultiply.h"
#include "motion/distance.h"
#include "motion/flaws.h"
#include "motion/seam.h"
#include "motion/statistics.h"
#include "sprite/crisp_paint.h"

namespace gambol {
namespace {

// Frames. Fewer are key poses, which are meant to be far apart.
constexpr int kLeastRepairable = 12;
constexpr std::size_t kMostJumps = 3;  // More is how the take moves.
// Frames: the least fraction of a period that shows at the wrap, and over how
// many frames it is shared out.
constexpr double kLeastFraction = 0.3;
constexpr int kFractionFrames = 3;
constexpr double kMostFraction = 0.75;  // More is a cut of the wrong length.
constexpr int kLeastOverlap = 4;
constexpr int kMostOverlap = 12;

struct FlawKind {
  std::string_view record;
  std::string_view what;
  std::string_view reason;
};
constexpr auto kFlawKinds = std::to_array<FlawKind>({
    {"held_fill", "one picture is held", "held"},
    {"jump_repair", "the figure jumps", "jump"},
    {"ghost_screen", "a ghost shows", "ghost"},
});

std::vector<int> FramesOf(int first, int count, int total) {
  std::vector<int> frames(count);
  for (int i = 0; i < count; ++i) frames[i] = (first + i + total) % total;
  return frames;
}

}  // namespace

Repairs::Repairs(Animation animation, const Footage& footage, const Cut& cut,
                 const CutOptions& cut_options, const RepairOptions& options,
                 Json& report)
    : animation_(std::move(animation)),
      footage_(footage),
      cut_(cut),
      cut_options_(cut_options),
      options_(options),
      report_(report),
      thumbnails_(std::span(footage.frames)
                      .subspan(cut.frames.start, cut.frames.size())),
      timeline_(EveryFrame(animation_.frame_count, animation_.loop)) {
  report_["retake"] = Json::array();
  report_["holds"] = Json::array();
  if (cut.there_and_back) return;
  on_ones_ = CountDrawings(Steps(thumbnails_)).hold == 1;
  FindHeld();
  if (!on_ones_ || animation_.additive ||
      animation_.frame_count < kLeastRepairable) {
    return;
  }
  FindJumpsAndGhosts();
  CloseFraction();
}

void Repairs::Plan(const std::string& record, std::vector<int> frames,
                   bool wanted) {
  // Pixel art is never drawn anew.
  if (wanted && IsPixelArt(animation_.frame(frames[0]))) return;
  Timeline rest = timeline_;
  const auto leave_out = [&](int frame) { return rest.LeaveOut(frame); };
  const bool planned = wanted && std::ranges::all_of(frames, leave_out);
  if (planned) timeline_ = rest;
  flaws_.push_back({record, std::move(frames), planned});
}

void Repairs::FindHeld() {
  const int count = animation_.frame_count;
  const bool faster = options_.out_fps.value_or(0) > animation_.fps;
  int poses = count;
  Json runs = Json::array();
  for (const auto& [first, length] :
       FindHeldRuns(thumbnails_, animation_.loop)) {
    const bool stalls =
        length <= kLongestStall &&
        (animation_.loop || (first > 0 && first + length < count));
    const bool fills = stalls && options_.fill_held && (on_ones_ || faster);
    const auto full = [&](int i) {
      return Premultiply(animation_.frame(i % count));
    };
    // What a thumbnail hides, such as a blink, is not to be painted over.
    if (fills && on_ones_ &&
        !AreOnePicture(full(first), full(first + length - 1))) {
      continue;
    }
    poses -= length - 1;
    runs.push_back({{"first", first}, {"count", length}});
    if (!fills) {
      report_["holds"].push_back(runs.back());
      continue;
    }
    // The first frame of a loop is never the one that is made again.
    std::vector<int> frames = FramesOf(first, length, count);
    std::erase(frames, first + length > count ? 0 : first);
    Plan("held_fill", frames, true);
  }
  report_["held_fill"] = {{"applied", false},      {"cells", count},
                          {"poses_before", poses}, {"poses", poses},
                          {"drawn", !on_ones_},    {"runs", runs}};
}

void Repairs::FindJumpsAndGhosts() {
  const bool allowed = options_.jumps != JumpRepair::kOff;
  const std::vector<int> ghosts = FindGhosts(thumbnails_);
  report_["ghost_screen"] = {{"applied", false}, {"frames", ghosts}};
  for (const int ghost : ghosts) {
    // Many are the figure's own nature, as when it fades away.
    if (ghosts.size() <= kMostJumps) Plan("ghost_screen", {ghost}, allowed);
  }
  if (!cut_options_.traits.is_gait() && options_.jumps != JumpRepair::kAll) {
    return;
  }
  report_["jump_repair"] = {{"applied", false}, {"jumps", Json::array()}};
  Json& found = report_["jump_repair"]["jumps"];
  for (const auto& [frames, size] :
       FindJumps(thumbnails_, UsualHeight(footage_.BodiesIn(cut_.frames)))) {
    found.push_back({{"first", frames.start},
                     {"count", frames.size()},
                     {"steps", Rounded(size, 2)}});
    Plan("jump_repair",
         FramesOf(frames.start, frames.size(), animation_.frame_count),
         allowed && found.size() <= kMostJumps);
  }
}

void Repairs::CloseFraction() {
  const cv::Range frames = cut_.frames;
  const double fraction =
      cut_.record.value("period", 1.0 * frames.size()) - frames.size();
  const bool after = frames.end + 1 < footage_.count();
  if (options_.jumps == JumpRepair::kOff ||
      std::abs(fraction) < kLeastFraction || (!after && frames.start < 2)) {
    return;
  }
  // A gait limps, so the clip's period counts only if this wrap bears it out.
  const auto distance = [&](int lag) {
    const int first = after ? frames.start : frames.end - 1 - lag;
    return Distance(footage_.frames[first], footage_.frames[first + lag]);
  };
  const double here =
      std::clamp(DipOffset(distance(frames.size() - 1), distance(frames.size()),
                           distance(frames.size() + 1)),
                 -kMostFraction, kMostFraction);
  if (here * fraction <= 0 || std::abs(here) < kLeastFraction ||
      IsPixelArt(animation_.frame(0))) {
    return;
  }
  *timeline_.period += here;
  report_["fraction_close"] = {{"period", Rounded(*timeline_.period, 2)}};
}

void Repairs::Bridge(int frames) {
  const int count = animation_.frame_count;
  report_["seam_bridge"] = {{"applied", false}, {"frames", frames}};
  if (!on_ones_ || count < kLeastRepairable) return;
  Plan("seam_bridge", FramesOf(-(frames + 1) / 2, frames, count), true);
}

void Repairs::OverlapWrap() {
  const int count = animation_.frame_count;
  const int room_before = cut_.frames.start;
  const int room_after = footage_.count() - cut_.frames.end;
  const int length =
      std::min(std::clamp(count / 3, kLeastOverlap, kMostOverlap),
               std::max(room_before, room_after));
  report_["wrap_overlap"] = {{"applied", false}};
  if (length < kLeastOverlap || IsPixelArt(animation_.frame(0))) return;
  std::vector<Showing> showings = Sampled(EveryFrame(count, true), count);
  const int first = room_before >= length ? -length : 0;
  for (int i = first; i < first + length; ++i) {
    overlapped_.push_back((i + count) % count);
    showings[overlapped_.back()].moment = {
        {i + count, 0}, {i, 1}, (i - first + 1.0) / (length + 1)};
  }
  const Retimed retimed = Retime(animation_, showings, animation_.fps,
                                 {.judge_scale = options_.judge_scale});
  const Json record = retimed.Describe();
  report_["wrap_overlap"].update(record);
  if (!record["rejected"].empty()) {
    overlapped_.clear();
    return;
  }
  report_["wrap_overlap"]["applied"] = true;
  animation_ = retimed.animation;
  // The overlap has taken up any fraction of the period.
  timeline_.period = count;
  report_.erase("fraction_close");
}

std::vector<Showing> Repairs::Showings(std::span<const double> times) const {
  const int count = animation_.frame_count;
  std::vector<Showing> showings;
  for (const double time : times) showings.push_back(timeline_.At(time));
  if (!times.empty()) return showings;
  if (options_.out_fps) {
    const double ratio = *options_.out_fps / animation_.fps;
    const int wanted = animation_.loop ? cvRound(count * ratio)
                                       : cvRound((count - 1) * ratio) + 1;
    if (wanted < kMinLoopFrames || wanted > 2 * kMaxClipFrames) {
      throw Error(fmt::format(
          "--out-fps {} would give {} frames, not {} to {}; choose another "
          "rate",
          *options_.out_fps, wanted, kMinLoopFrames, 2 * kMaxClipFrames));
    }
    if (wanted != count) return Sampled(timeline_, wanted);
  }
  const double fraction = timeline_.period.value_or(count) - count;
  for (int i = 0; i < count; ++i) {
    const int late = std::max(0, i + kFractionFrames + 1 - count);
    showings.push_back(
        timeline_.At(i + fraction * late / (kFractionFrames + 1)));
    // Where a repair fails, the frame stays as it was filmed.
    std::optional<Moment>& moment = showings.back().moment;
    if (!moment) continue;
    showings.back().frame = i;
    // A bridge is crossed evenly: a curve would hurry through its middle.
    if (report_.contains("seam_bridge") &&
        moment->from.frame > moment->to.frame) {
      moment->before = moment->after = std::nullopt;
    }
  }
  return showings;
}

Animation Repairs::Finish(std::span<const double> times) {
  const bool same_rate = times.empty() && !options_.out_fps;
  const Retimed retimed = Retime(
      animation_, Showings(times), options_.out_fps.value_or(animation_.fps),
      {.judge_scale = options_.judge_scale, .whole_runs = same_rate});
  for (const auto& [showing, made, fault] : retimed.frames) {
    origins_.push_back(
        {made ? showing.time : showing.frame,
         !made && std::ranges::count(overlapped_, showing.frame) == 0});
  }
  Account(retimed);
  return retimed.animation;
}

void Repairs::Account(const Retimed& retimed) {
  const Json record = report_["betweens"] = retimed.Describe();
  if (!record["rejected"].empty()) {
    report_["warnings"].push_back(
        fmt::format("{} of {} in-betweens had faults, and filmed frames stand "
                    "for them; see \"betweens\" in the report",
                    record["rejected"].size(),
                    record["rejected"].size() + record["made_at"].size()));
  }
  for (const auto& [key, frames, planned] : flaws_) {
    const auto spoils = [first = frames[0]](const Retimed::Frame& frame) {
      const std::optional<Moment>& moment = frame.showing.moment;
      return moment && !frame.made && std::abs(moment->time - first) < 1;
    };
    const int count = static_cast<int>(frames.size());
    if (planned && std::ranges::none_of(retimed.frames, spoils)) {
      Json& flaw = report_[key];
      flaw["applied"] = true;
      if (key == "held_fill") flaw["poses"] = flaw["poses"].get<int>() + count;
      continue;
    }
    const auto* kind = std::ranges::find(kFlawKinds, key, &FlawKind::record);
    if (kind == kFlawKinds.end()) continue;
    if (key == "held_fill") {
      report_["holds"].push_back(
          {{"first", std::max(frames[0] - 1, 0)}, {"count", count + 1}});
    }
    const int at = cut_.frames.start + frames[0];
    report_["retake"].push_back({{"reason", kind->reason}, {"frame", at}});
    const std::string message = fmt::format(
        "{} at frame {}, and that was not repaired; film it again or cut "
        "elsewhere",
        kind->what, at);
    if (options_.refuse_unfixed) throw Error(message);
    report_["warnings"].push_back(message);
  }
}

}  // namespace gambol
