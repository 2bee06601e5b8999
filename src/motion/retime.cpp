#include "motion/retime.h"

#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "motion/between_cache.h"
#include "sprite/crisp_paint.h"

namespace gambol {
namespace {

// Shares of the way to the nearer drawing, or if negative to the further one,
// at which a faulty frame is tried again.
constexpr std::array kRetryPulls = {0.2, -0.2, 0.4};
constexpr std::size_t kBatch = 32;  // Moments whose drawings are held at once.
// Bytes of made frames that are kept. The rest are made again when asked for.
constexpr std::size_t kKeptBytes = 256 << 20;

// Moves what belongs to the source's frames to those that show them.
Animation Resequenced(const Animation& source,
                      const std::vector<Showing>& showings) {
  Animation result = source;
  const int count = result.frame_count = static_cast<int>(showings.size());
  const double reach = std::max(1.0, 1.0 * source.frame_count / count);
  result.events.clear();
  for (Event event : source.events) {
    const auto gap = [&](const Showing& showing) {
      const double apart = showing.time - event.frame;
      return std::abs(source.loop ? std::remainder(apart, source.frame_count)
                                  : apart);
    };
    const auto nearest = std::ranges::min_element(showings, {}, gap);
    if (gap(*nearest) >= reach) continue;
    event.frame = static_cast<int>(nearest - showings.begin());
    result.events.push_back(event);
  }
  std::ranges::sort(result.events, {}, [](const Event& event) {
    return std::tie(event.frame, event.name, event.limb);
  });

  result.combat.hitboxes.clear();
  for (Combat::Track& socket : result.combat.sockets) socket.frames.clear();
  result.durations.clear();
  for (int i = 0; i < count; ++i) {
    const int frame = showings[i].frame;
    for (const Combat::Hitbox& hitbox : source.combat.hitboxes) {
      if (hitbox.frame == frame) {
        result.combat.hitboxes.push_back({i, hitbox.box});
      }
    }
    for (std::size_t s = 0; s < source.combat.sockets.size(); ++s) {
      result.combat.sockets[s].frames.push_back(
          source.combat.sockets[s].frames[frame]);
    }
  }
  result.frame = [frame = source.frame, showings](int index) {
    return frame(showings[index].frame);
  };
  return result;
}

// Each drawing once, for as many ticks as it would have shown.
Retimed ByDurations(const Animation& source, const std::vector<Showing>& ticks,
                    double fps) {
  Retimed retimed;
  std::vector<Showing> showings;
  std::vector<double> durations;
  for (const Showing& tick : ticks) {
    if (showings.empty() || showings.back().frame != tick.frame) {
      showings.push_back({1.0 * tick.frame, tick.frame});
      retimed.frames.push_back({showings.back()});
      durations.push_back(0);
    }
    durations.back() += 1 / fps;
  }
  if (source.loop && showings.size() > 1 &&
      showings.back().frame == showings[0].frame) {
    durations[0] += durations.back();
    durations.pop_back();
    showings.pop_back();
    retimed.frames.pop_back();
  }
  retimed.animation = Resequenced(source, showings);
  retimed.animation.fps = fps * std::ssize(showings) / std::ssize(ticks);
  if (std::ranges::min(durations) < std::ranges::max(durations)) {
    retimed.animation.durations = durations;
  }
  return retimed;
}

std::vector<Between> MakeAll(const Animation& source,
                             std::span<const Moment> moments,
                             const RetimeOptions& options) {
  std::vector<Between> all;
  std::size_t kept = 0;
  for (std::size_t first = 0; first < moments.size(); first += kBatch) {
    const auto batch =
        moments.subspan(first, std::min(kBatch, moments.size() - first));
    for (Between& between :
         options.cache.empty()
             ? MakeBetweens(source.frame, batch, options.judge_scale)
             : CachedBetweens(source.frame, batch, options.judge_scale,
                              options.cache)) {
      kept += between.paint.total() * sizeof(cv::Vec4b);
      if (kept > kKeptBytes) between.paint.release();
      all.push_back(std::move(between));
    }
  }
  return all;
}

// Nearer to a drawing there is less to get wrong. Returns the frames that this
// has saved, with what was wrong at first.
std::map<std::size_t, std::string> Retry(const Animation& source,
                                         const RetimeOptions& options,
                                         std::vector<Retimed::Frame>& frames,
                                         std::vector<Between>& made) {
  std::map<std::size_t, std::string> saved;
  std::vector<std::size_t> faulty;
  std::vector<Moment> moments;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (frames[i].fault.empty() || options.betweens != Betweens::kAuto) {
      continue;
    }
    faulty.push_back(i);
    const Moment& first = *frames[i].showing.moment;
    const double nearer =
        first.share() <= 0.5 ? first.from.time : first.to.time;
    const double further = first.from.time + first.to.time - nearer;
    for (const double pull : kRetryPulls) {
      moments.push_back(first);
      moments.back().time +=
          std::abs(pull) * ((pull > 0 ? nearer : further) - first.time);
    }
  }
  std::vector<Between> tries = MakeAll(source, moments, options);
  for (std::size_t i = 0; i < tries.size(); ++i) {
    const std::size_t index = faulty[i / kRetryPulls.size()];
    if (!tries[i].fault.empty() || saved.contains(index)) continue;
    saved[index] = std::exchange(frames[index].fault, "");
    frames[index].showing.moment = moments[i];
    made[index] = std::move(tries[i]);
  }
  return saved;
}

void Judge(const RetimeOptions& options, std::vector<Retimed::Frame>& frames) {
  std::set<int> spoilt;  // By the drawing before.
  for (const Retimed::Frame& frame : frames) {
    if (!frame.fault.empty()) spoilt.insert(frame.showing.moment->from.frame);
  }
  for (auto& [showing, made, fault] : frames) {
    if (!showing.moment) continue;
    if (options.whole_runs && fault.empty() &&
        spoilt.contains(showing.moment->from.frame)) {
      fault = "another frame of its run has a fault";
    }
    made = fault.empty() || options.betweens == Betweens::kFlow;
  }
}

}  // namespace

Json Retimed::Describe() const {
  Json record = {{"made_at", Json::array()}, {"rejected", Json::array()}};
  for (int i = 0; i < std::ssize(frames); ++i) {
    if (frames[i].made) {
      record["made_at"].push_back(i);
      if (frames[i].fault.empty()) continue;
      record["flagged"].push_back({{"frame", i}, {"why", frames[i].fault}});
    } else if (!frames[i].fault.empty()) {
      record["rejected"].push_back({{"frame", i}, {"why", frames[i].fault}});
    }
  }
  return record;
}

Retimed Retime(const Animation& source, std::vector<Showing> showings,
               double fps, const RetimeOptions& options) {
  const auto needs_making = [](const Showing& showing) {
    return showing.moment.has_value();
  };
  if (std::ranges::any_of(showings, needs_making) &&
      IsPixelArt(source.frame(source.frame_count / 2))) {
    return ByDurations(source, showings, fps);
  }
  Retimed retimed{.animation = Resequenced(source, showings)};
  retimed.animation.fps = fps;
  std::vector<Moment> moments;
  for (Showing& showing : showings) {
    if (options.betweens == Betweens::kNearest) showing.moment.reset();
    if (showing.moment) moments.push_back(*showing.moment);
    retimed.frames.push_back({showing});
  }
  std::vector<Between> made = MakeAll(source, moments, options);
  std::vector<Between> by_frame(showings.size());
  for (std::size_t i = 0, next = 0; i < showings.size(); ++i) {
    if (!showings[i].moment) continue;
    by_frame[i] = std::move(made[next++]);
    retimed.frames[i].fault = by_frame[i].fault;
  }
  const auto saved = Retry(source, options, retimed.frames, by_frame);
  Judge(options, retimed.frames);
  for (const auto& [index, fault] : saved) {
    if (retimed.frames[index].made) {
      retimed.frames[index].fault =
          fault + ", so it is made a little off its time";
    }
  }
  retimed.animation.frame = [frame = source.frame, size = source.size,
                             frames = retimed.frames, by_frame](int index) {
    const Showing& showing = frames[index].showing;
    if (!frames[index].made) return frame(showing.frame);
    const Between between = by_frame[index].paint.empty()
                                ? MakeBetweens(frame, {&*showing.moment, 1})[0]
                                : by_frame[index];
    return Crop(between.paint, {-between.box.tl(), size});
  };
  return retimed;
}

Animation StartedAt(const Animation& loop, int frame) {
  Animation turned = Resequenced(
      loop,
      Sampled(EveryFrame(loop.frame_count, true), loop.frame_count, frame));
  turned.durations = loop.durations;
  if (!loop.durations.empty()) {
    std::ranges::rotate(turned.durations, turned.durations.begin() + frame);
  }
  return turned;
}

}  // namespace gambol
