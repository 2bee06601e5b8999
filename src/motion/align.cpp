#include "motion/align.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/names.h"
#include "core/parallel.h"
#include "motion/cycle_count.h"
#include "motion/distance.h"
#include "motion/flaws.h"
#include "motion/restage.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr int kReadingHeight = 200;       // Pixels.
constexpr double kLeastDrawingRate = 13;  // A second; fewer, unevenly, stutter.

struct LoopReading {
  Animation cycle;
  GaitReading gait;
  CycleCount count;
  std::vector<HeldRun> held;
  int start = 0;
  std::string start_source;

  [[nodiscard]] double period() const {
    return cycle.frame_count / count.cycles;
  }
};

std::string OtherFoot(const std::string& foot) {
  return foot == "left" ? "right" : "left";
}

// A puppet's own footfalls are exact, and name its limbs.
bool IsPosed(const Event& event) {
  return !event.limb.empty() && event.limb != "left" && event.limb != "right";
}

// The puppet's own footfall that is within a frame of `frame`, if it has one.
int AsPosed(const Animation& cycle, int frame) {
  const auto own = std::ranges::find_if(cycle.events, [&](const Event& event) {
    return IsPosed(event) && std::abs(std::remainder(event.frame - frame,
                                                     cycle.frame_count)) <= 1;
  });
  return own == cycle.events.end() ? frame : own->frame;
}

LoopReading Read(const SetLoop& loop, const AlignSettings& settings) {
  LoopReading reading{.cycle = InMemory(loop.cycle)};
  const Footage small = Thumbnails(reading.cycle, kReadingHeight);
  reading.count = loop.cycles ? CycleCount{1.0 * *loop.cycles, "given"}
                              : CountCycles(small, IsEndOn(loop.hints.view),
                                            settings.floor_seconds);
  GaitHints hints = loop.hints;
  hints.steps = reading.count.cycles < 1 ? 1 : 2;
  const auto first_cycle =
      std::span(small.frames)
          .first(std::clamp(cvRound(reading.period()), 1, small.count()));
  reading.gait =
      ReadGait({{first_cycle.begin(), first_cycle.end()}, small.fps}, hints);
  if (settings.fill_held) reading.held = FindHeldRuns(small.frames, true);

  std::vector<Event>& falls = reading.gait.footfalls;
  reading.start_source = falls.empty() ? "none" : "unnamed";
  if (falls.empty()) return reading;
  const auto start = [&] {
    const auto named =
        std::ranges::find(falls, settings.start_foot, &Event::limb);
    return named == falls.end() ? falls.begin() : named;
  };
  if (!falls[0].limb.empty()) reading.start_source = "read";
  if (!loop.first_foot.empty()) {
    const auto seen = start();
    if (falls.size() == 2) {
      falls[0].limb = falls[1].limb = OtherFoot(loop.first_foot);
    }
    seen->limb = loop.first_foot;
    reading.start_source = "given";
  }
  reading.start = start()->frame;
  if (!loop.first_foot.empty() && start()->limb != settings.start_foot) {
    reading.start =
        (reading.start + cvRound(reading.period() / 2)) % small.count();
  }
  reading.start = AsPosed(loop.cycle, reading.start);
  return reading;
}

// Adds to the report's lists, and throws Error where the settings refuse.
void Question(const SetLoop& loop, const LoopReading& reading,
              const AlignSettings& settings, Json& report) {
  const auto complain = [&](bool refuse, const std::string& message) {
    if (refuse) throw Error(message);
    report["warnings"].push_back(message);
  };
  if (const int cycles = reading.count.or_else) {
    report["suspects"].push_back({{"dir", loop.name}, {"cycles", {1, cycles}}});
    complain(
        settings.refuse_split_count,
        fmt::format("{0} comes round {1} times, but its legs do not show "
                    "whether that is {1} cycles or one; watch it, and pass "
                    "--cycles {0}={1} or --cycles {0}=1",
                    loop.name, cycles));
  }
  if (reading.count.cycles < 1) {
    complain(false,
             fmt::format("{} holds one step, so it is played twice; cut it "
                         "with --steps 1 to show both",
                         loop.name));
  }
  if (reading.gait.same_foot) {
    complain(
        settings.refuse_same_foot,
        fmt::format("{} steps twice with the same foot; cut it elsewhere or "
                    "film it again",
                    loop.name));
  }
}

Retimed Resample(const LoopReading& reading, int length, double fps,
                 const RetimeOptions& options) {
  const int count = reading.cycle.frame_count;
  Timeline timeline = EveryFrame(count, true);
  if (reading.period() != length) LeaveOutStalls(reading.held, timeline);
  std::vector<Showing> showings(length);
  for (int i = 0; i < length; ++i) {
    showings[i] = timeline.At(reading.start + i * reading.period() / length);
  }
  Animation source = reading.cycle;
  if (std::ranges::none_of(source.events, IsPosed)) {
    std::erase_if(source.events,
                  [](const Event& event) { return event.name == "footfall"; });
    for (int cycle = 0; cycle < reading.count.cycles; ++cycle) {
      for (Event fall : reading.gait.footfalls) {
        fall.frame = (fall.frame + cvRound(cycle * reading.period())) % count;
        if (std::fmod(fall.frame - reading.start + count, count) <
            reading.period() - 0.5) {
          source.events.push_back(fall);
        }
      }
    }
  }
  if (source.ground_speed) {
    *source.ground_speed *= reading.period() / source.fps * fps / length;
  }
  Retimed retimed = Retime(source, showings, fps, options);
  if (reading.count.cycles < 1) {
    retimed.animation.events.push_back(
        {retimed.animation.frame_count / 2, "footfall"});
  }
  return retimed;
}

Json Describe(const SetLoop& loop, const LoopReading& reading,
              const Retimed& retimed, int length,
              const AlignSettings& settings) {
  const int count = reading.cycle.frame_count;
  const bool named =
      reading.start_source == "read" || reading.start_source == "given";
  Json strikes = Json::array();
  for (const Event& event : retimed.animation.events) {
    if (event.name == "footfall") strikes.push_back(event.frame);
  }
  double beat = 0;
  for (const auto& [showing, made, fault] : retimed.frames) {
    if (!made) {
      beat = std::max(
          beat, std::abs(std::remainder(showing.time - showing.frame, count)));
    }
  }
  const Footage small = Thumbnails(retimed.animation, kReadingHeight / 2);
  Json record = {{"dir", loop.name},
                 {"from", count},
                 {"to", retimed.animation.frame_count},
                 {"cycles", reading.count.cycles},
                 {"cycles_by", reading.count.by},
                 {"turned_by", reading.start},
                 {"turned_on", strikes.empty()        ? "nothing"
                               : reading.gait.by_legs ? "legs"
                                                      : "bob"},
                 {"strikes", strikes},
                 {"start_foot", named ? Json(settings.start_foot) : Json()},
                 {"start_foot_source", reading.start_source},
                 {"same_foot", reading.gait.same_foot},
                 {"beat", Rounded(beat * length / reading.period(), 2)},
                 {"seam_ratio",
                  Rounded(Distance(small.frames.back(), small.frames.front()) /
                              MeanStep(Steps(small.frames)),
                          3)}};
  record.update(retimed.Describe());
  return record;
}

void Advise(const LoopReading& reading, const Json& record, double seconds,
            Json& report) {
  const std::string name = record["dir"];
  report["made_by_rife"] =
      report["made_by_rife"].get<int>() + record["made_at"].size();
  report["replaced"] =
      report["replaced"].get<int>() + record["rejected"].size();
  if (record["from"] != record["to"]) report["retimed"].push_back(name);
  if (reading.start_source == "unnamed") {
    report["unnamed_feet"].push_back(
        {{"dir", name},
         {"strikes", record["strikes"]},
         {"foot_why",
          record["strikes"].size() == 2 ? "low-margin" : "not-two-feet"}});
    report["warnings"].push_back(
        fmt::format("the feet of {0} cannot be told apart; see which lands in "
                    "its first frame, "
                    "and pass --foot {0}=left or right",
                    name));
  }
  if (record["rejected"].empty()) return;
  report["warnings"].push_back(fmt::format(
      "{} in-betweens of {} had faults, and the nearer frames stand for them",
      record["rejected"].size(), name));
  double drawings = reading.cycle.frame_count;
  for (const HeldRun& run : reading.held) drawings -= run.count - 1;
  if (drawings / reading.count.cycles / seconds < kLeastDrawingRate) {
    report["retake"].push_back({{"dir", name}, {"reason", "held"}});
    report["warnings"].push_back(
        name + " has too few drawings for this length; film it again");
  }
}

std::vector<int> ChooseMembers(std::span<const SetLoop> loops,
                               std::span<const LoopReading> readings,
                               const AlignSettings& settings, Json& report) {
  const auto in_doubt = [](const LoopReading& reading) {
    return reading.count.or_else != 0;
  };
  const bool may_leave = settings.leave_out_split_count &&
                         !std::ranges::all_of(readings, in_doubt);
  std::vector<int> members;
  for (int i = 0; i < std::ssize(loops); ++i) {
    report["lengths"].push_back(loops[i].cycle.frame_count);
    if (!may_leave || !in_doubt(readings[i])) {
      Question(loops[i], readings[i], settings, report);
      members.push_back(i);
      continue;
    }
    report["left_out"].push_back(
        {{"dir", loops[i].name}, {"reasons", {"cycle-unwitnessed"}}});
    report["warnings"].push_back(fmt::format(
        "{} is kept as cut, since its legs do not show how many cycles it "
        "holds; watch it, and run video-cycle-align with --cycles",
        loops[i].name));
  }
  return members;
}

}  // namespace

AlignedSet AlignLoops(std::span<const SetLoop> loops,
                      const AlignSettings& settings) {
  std::vector<LoopReading> readings(loops.size());
  ParallelFor(static_cast<int>(loops.size()),
              [&](int i) { readings[i] = Read(loops[i], settings); });

  AlignedSet set{.report = {{"made_by_rife", 0}, {"replaced", 0}}};
  Json& report = set.report;
  for (const char* list : {"lengths", "retimed", "suspects", "unnamed_feet",
                           "left_out", "retake", "warnings"}) {
    report[list] = Json::array();
  }
  std::vector<double> durations;
  std::vector<double> rates;
  set.members = ChooseMembers(loops, readings, settings, report);
  for (const int i : set.members) {
    durations.push_back(readings[i].period() / loops[i].cycle.fps);
    rates.push_back(loops[i].cycle.fps);
  }
  const double fps = settings.out_fps.value_or(Median(rates));
  const int length =
      std::max(kMinLoopFrames,
               cvRound(fps * (settings.length ? *settings.length / Median(rates)
                                              : Median(durations))));
  report.update({{"length", length},
                 {"length_rule", settings.length ? "given" : "median"},
                 {"fps", Rounded(fps, 4)},
                 {"cycle_seconds", Rounded(length / fps, 4)},
                 {"between", NameOf(settings.retime.betweens, kBetweensNames)},
                 {"start_foot", settings.start_foot}});
  const int count = static_cast<int>(set.members.size());
  set.cycles.resize(count);
  std::vector<Json> records(count);
  ParallelFor(count, [&](int row) {
    const int i = set.members[row];
    const Retimed retimed = Resample(readings[i], length, fps, settings.retime);
    set.cycles[row] = retimed.animation;
    records[row] = Describe(loops[i], readings[i], retimed, length, settings);
  });
  for (int row = 0; row < count; ++row) {
    Advise(readings[set.members[row]], records[row], length / fps, report);
  }
  report["loops"] = records;
  return set;
}

Retimed Fitted(const Animation& move, int count, double fps,
               const std::optional<Event>& event,
               const RetimeOptions& options) {
  const Timeline timeline = EveryFrame(move.frame_count, move.loop);
  std::vector<Showing> showings = Sampled(timeline, count);
  const auto own =
      event ? std::ranges::find(move.events, event->name, &Event::name)
            : move.events.end();
  if (own != move.events.end() && !move.loop) {
    const int at = event->frame;
    for (int i = 0; i < count; ++i) {
      showings[i] = timeline.At(
          i < at ? 1.0 * own->frame * i / at
                 : std::lerp(own->frame, move.frame_count - 1.0,
                             (i - at) / std::max(count - 1.0 - at, 1.0)));
    }
  }
  return Retime(move, showings, fps, options);
}

}  // namespace gambol
