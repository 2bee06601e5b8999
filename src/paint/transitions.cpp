#include "paint/transitions.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gambol {
namespace {

constexpr float kTick = 1.0F / 240;     // Seconds.
constexpr float kWarmUpSeconds = 2;     // For springs to forget their start.
constexpr float kStillSeconds = 0.25F;  // With every foot down, to end a stop.
constexpr float kLongestSeconds = 4;
// Seconds at each end in which the pose is eased to that of the move beside it.
constexpr float kJoinSeconds = 0.2F;

// The gait, tick by tick.
struct Stretch {
  std::vector<Pose> poses;
  std::vector<float> phases;
  std::vector<Event> footfalls;  // By tick.
  double travelled = 0;
};

bool AllDown(const Gait& gait) {
  return std::ranges::all_of(gait.feet(), &Foot::planted);
}

template <class Done>
Stretch Follow(const Puppet& puppet, Animator& animator, float speed,
               const Done& done) {
  Stretch run;
  const double start = animator.gait().travelled();
  for (int tick = 0; tick * kTick < kLongestSeconds; ++tick) {
    const float phase = animator.gait().phase();
    run.poses.push_back(animator.pose());
    run.phases.push_back(phase);
    animator.Step(speed, kTick);
    for (std::size_t leg = 0; leg < animator.gait().feet().size(); ++leg) {
      if (!animator.gait().feet()[leg].just_landed) continue;
      run.footfalls.push_back(
          {tick, "footfall",
           puppet.limbs[animator.plan().legs[leg].limb].name});
    }
    if (done(tick * kTick, animator.gait().phase() < phase)) break;
  }
  run.travelled = animator.gait().travelled() - start;
  return run;
}

Stretch Start(const Puppet& puppet, float speed) {
  Animator animator(puppet);
  animator.Step(0, kWarmUpSeconds);
  return Follow(puppet, animator, speed, [&](float seconds, bool wrapped) {
    return wrapped && seconds > 2 * kJoinSeconds +
                                    0.6F * speed / animator.paces().run.speed;
  });
}

Stretch Stop(const Puppet& puppet, float speed) {
  Animator animator(puppet);
  Follow(puppet, animator, speed, [](float seconds, bool wrapped) {
    return wrapped && seconds > kWarmUpSeconds;
  });
  float last_moved = 0;
  double travelled = 0;
  return Follow(puppet, animator, 0, [&](float seconds, bool /*wrapped*/) {
    const Gait& gait = animator.gait();
    if (!AllDown(gait) || gait.travelled() != travelled) last_moved = seconds;
    travelled = gait.travelled();
    return seconds - last_moved > kStillSeconds;
  });
}

void Join(Pose& pose, const Pose& towards, float seconds_from_end) {
  const float own = SmoothStep(0, kJoinSeconds, seconds_from_end);
  for (std::size_t bone = 0; bone < pose.size() && own < 1; ++bone) {
    pose[bone] = Blend(towards[bone], pose[bone], own);
  }
}

}  // namespace

std::optional<Take> RecordTransition(const Puppet& puppet,
                                     const std::string& state,
                                     const TakeOptions& options) {
  const std::string gait = state.substr(0, state.find('_'));
  const bool stops = state == gait + "_stop";
  if ((gait != "walk" && gait != "run") ||
      (!stops && state != gait + "_start")) {
    return std::nullopt;
  }
  const Take loop = Record(
      puppet, gait, {.fps = options.fps, .ground_speed = options.ground_speed});
  const Pose idle = Record(puppet, "idle").poses.front();
  const Animator model(puppet);
  const float foreshortening = Length(model.plan().heading);
  const float speed = options.ground_speed
                          ? *options.ground_speed / foreshortening
                      : gait == "run" ? model.paces().run.speed
                                      : model.paces().walk.speed;
  const Stretch run = stops ? Stop(puppet, speed) : Start(puppet, speed);

  const int ticks = static_cast<int>(run.poses.size()) - 1;
  const int frames = options.frames.value_or(
      std::max(2, cvRound(ticks * kTick * loop.fps)) + 1);
  Take take{.fps = options.fps.value_or((frames - 1) / (ticks * kTick)),
            .loop = false};
  for (int frame = 0; frame < frames; ++frame) {
    const int tick = frame * ticks / (frames - 1);
    const Pose& looped =
        loop.poses[std::lround(run.phases[tick] * std::ssize(loop.poses)) %
                   loop.poses.size()];
    Pose& pose = take.poses.emplace_back(run.poses[tick]);
    Join(pose, stops ? looped : idle, tick * kTick);
    Join(pose, stops ? idle : looped, (ticks - tick) * kTick);
  }
  for (Event footfall : run.footfalls) {
    footfall.frame =
        std::min(footfall.frame * (frames - 1) / ticks + 1, frames - 1);
    take.events.push_back(footfall);
  }
  take.gait_speed = speed * foreshortening;
  take.ground_speed = run.travelled * foreshortening * take.fps / frames;
  return take;
}

}  // namespace gambol
