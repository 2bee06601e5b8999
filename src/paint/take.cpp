#include "paint/take.h"

#include <fmt/format.h>

#include "core/error.h"
#include "paint/transitions.h"

namespace gambol {
namespace {

constexpr double kUsualFps = 24;
constexpr double kIdleFps = 12;  // A breath is slow and small.
// Few frames with strong poses suit pixel art: so many in a loop, and an action
// at this rate.
constexpr float kPixelArtFrames = 8;
constexpr double kPixelArtFps = 12;
constexpr int kLeastFrames = 4;
constexpr int kMostFrames = 600;
// By then the slackest spring has forgotten its start, to within 1e-5.
constexpr float kSettlingSeconds = 2;
constexpr int kLeastSettlingCycles = 3;
// The share of an action in which what still swings is brought to rest.
constexpr float kHomingShare = 0.25F;
// A change of speed lengthens the stride by its ratio to this power, up to the
// given factor, and the cadence makes up the rest.
constexpr float kStridePower = 0.45F;
constexpr float kMostStretch = 1.15F;

int CountFrames(double seconds, double usual_fps, const TakeOptions& options) {
  if (options.frames) return *options.frames;

  // Even, so that both steps of a walk are drawn alike.
  const int frames =
      2 * static_cast<int>(std::round(
              std::min(seconds * options.fps.value_or(usual_fps) / 2, 1e6)));
  return std::clamp(frames, kLeastFrames, kMostFrames);
}

// Steps through whole cycles, so that the phase ends where it began.
void Settle(Animator& animator, const Stride& stride, float period,
            int frames) {
  const int cycles =
      std::max(kLeastSettlingCycles,
               static_cast<int>(std::ceil(kSettlingSeconds / period)));
  for (int frame = 0; frame < cycles * frames; ++frame) {
    animator.Step(stride, period / static_cast<float>(frames));
  }
}

// On the first pose of its idle.
Animator Standing(const Puppet& puppet) {
  Animator animator(puppet);
  Settle(animator, animator.paces().stand, kBreathSeconds, 2);
  return animator;
}

Take RecordIdle(const Puppet& puppet, const TakeOptions& options) {
  Animator animator = Standing(puppet);
  const int frames = CountFrames(
      kBreathSeconds,
      puppet.pixel_art ? kPixelArtFrames / kBreathSeconds : kIdleFps, options);
  Take take{.fps = options.fps.value_or(frames / kBreathSeconds)};
  for (int frame = 0; frame < frames; ++frame) {
    take.poses.push_back(animator.pose());
    animator.Step(animator.paces().stand,
                  kBreathSeconds / static_cast<float>(frames));
  }
  return take;
}

Stride AtSpeed(Stride stride, float speed) {
  const float length =
      stride.length() *
      std::min(std::pow(speed / stride.speed, kStridePower), kMostStretch);
  stride.speed = speed;
  stride.cadence = speed / length;
  return stride;
}

// A planted foot keeps its shape only if the ground moves by whole pixels.
Stride InWholePixels(Stride stride, int frames) {
  const float step = stride.length() / static_cast<float>(frames);
  const float whole = std::floor(step * kMostStretch);
  if (whole >= 0.7F * step) {
    stride.speed *= std::min(whole, std::round(step)) / step;
  }
  return stride;
}

std::vector<Event> Footfalls(const Puppet& puppet, const BodyPlan& plan,
                             const Stride& stride, int frames) {
  std::vector<Event> events;
  if (plan.locomotion == Locomotion::kHop) events.push_back({0, "footfall"});
  if (plan.locomotion != Locomotion::kWalk) return events;
  for (const Leg& leg : plan.legs) {
    // The first frame on which the foot is down.
    const int frame = static_cast<int>(std::ceil(
        LandingPhase(leg, stride) * static_cast<float>(frames) - 0.01F));
    events.push_back({frame % frames, "footfall", puppet.limbs[leg.limb].name});
  }
  std::ranges::sort(events, {}, [](const Event& event) {
    return std::tie(event.frame, event.limb);
  });
  return events;
}

Take RecordGait(const Puppet& puppet, Stride Paces::* pace,
                const TakeOptions& options) {
  Animator animator(puppet);
  const BodyPlan& plan = animator.plan();
  const float foreshortening = Length(plan.heading);
  Stride stride = animator.paces().*pace;
  if (options.ground_speed) {
    stride = AtSpeed(
        stride, static_cast<float>(*options.ground_speed) / foreshortening);
  }
  const int frames = CountFrames(
      1 / stride.cadence,
      puppet.pixel_art ? kPixelArtFrames * stride.cadence : kUsualFps, options);

  // A whole number of frames makes the period a little longer or shorter. Where
  // the speed is given the stride takes up the difference; otherwise the speed.
  const bool keeps_period = options.frames || puppet.pixel_art;
  Take take{.fps = options.fps.value_or(
                keeps_period ? frames * static_cast<double>(stride.cadence)
                             : kUsualFps)};
  const auto played_cadence = static_cast<float>(take.fps / frames);
  if (options.ground_speed) {
    constexpr float kLongestStride = 1.4F;  // Of the usual one.
    const float longest = kLongestStride * (animator.paces().*pace).length();
    if (stride.speed / played_cadence > longest) {
      throw Error(fmt::format(
          "at {} frames and {:g} a second, its legs can cover {:.0f} pixels a "
          "second; lower "
          "--ground-speed or --frames, or raise --fps",
          frames, take.fps, longest * played_cadence * foreshortening));
    }
    stride.cadence = played_cadence;
  } else if (puppet.pixel_art) {
    stride = InWholePixels(stride, frames);
  }
  take.ground_speed = stride.length() * foreshortening * played_cadence;

  // Just past the landing, so that rounding cannot put a foot either side of
  // it.
  animator.gait().set_phase(1e-4F);
  const float period = 1 / stride.cadence;
  Settle(animator, stride, period, frames);
  for (int frame = 0; frame < frames; ++frame) {
    take.poses.push_back(animator.pose());
    take.feet.emplace_back(animator.gait().feet().begin(),
                           animator.gait().feet().end());
    animator.Step(stride, period / static_cast<float>(frames));
  }
  take.events = Footfalls(puppet, plan, stride, frames);
  return take;
}

// Adds the events and blows of an action whose frames are `step` seconds apart.
void MarkKeys(const Puppet& puppet, const BodyPlan& plan, const Action& action,
              float step, Take& take) {
  const int frames = static_cast<int>(take.poses.size());
  const auto frame_of = [&](const Key& key) {
    return static_cast<int>(std::round(key.seconds / step));
  };
  for (const Key& key : action.keys) {
    if (key.event.empty()) continue;
    take.events.push_back({frame_of(key) % frames, key.event});
    if (key.event != kHitEvent) continue;
    const Key& next = &key == &action.keys.back() ? key : (&key)[1];
    for (int frame = frame_of(key); frame <= frame_of(next); ++frame) {
      take.blows.push_back(
          {frame % frames, StrikingBones(puppet, plan, key.gesture)});
    }
  }
}

// A standing figure just about to play an action, with all that swings at rest
// in the action's first pose.
Animator Poised(Animator animator, const Action& action) {
  const Action first{.keys = {{.gesture = GestureAt(action, 0)}}};
  if (!EndsStanding(first)) {
    animator.Play(first);
    Settle(animator, animator.paces().stand, kSettlingSeconds / 4, 1);
  }
  animator.Play(action);
  return animator;
}

Take RecordLoopedAction(const Puppet& puppet, const Action& action,
                        const TakeOptions& options) {
  Animator animator = Poised(Standing(puppet), action);
  const float period = action.seconds();
  const int frames =
      CountFrames(period, puppet.pixel_art ? kPixelArtFps : kUsualFps, options);
  const float step = period / static_cast<float>(frames);
  Take take{.fps = options.fps.value_or(1 / step)};
  if (action.ascent != 0) {
    take.ground_speed =
        action.ascent * animator.plan().leg_length * take.fps / frames;
    take.climbs = !animator.plan().from_above;
  }
  Settle(animator, animator.paces().stand, period, frames);
  for (int frame = 0; frame < frames; ++frame) {
    take.poses.push_back(animator.pose());
    take.widths.push_back(animator.width());
    animator.Step(animator.paces().stand, step);
  }
  MarkKeys(puppet, animator.plan(), action, step, take);
  return take;
}

Take RecordAction(const Puppet& puppet, const Action& action,
                  const TakeOptions& options) {
  const Animator standing = Standing(puppet);
  const Pose& idle = standing.pose();
  Animator animator = Poised(standing, action);
  const double rate =
      options.fps.value_or(puppet.pixel_art ? kPixelArtFps : kUsualFps);
  const int fitting = 1 + static_cast<int>(action.seconds() * rate + 1e-3);
  const int frames =
      options.frames.value_or(std::clamp(fitting, kLeastFrames, kMostFrames));
  const float step = action.seconds() / static_cast<float>(frames - 1);
  Take take{.fps = options.fps.value_or(1 / step), .loop = false};
  // A rate too slow to show a brief action must not draw it out.
  if (!options.frames && fitting < kLeastFrames) {
    take.fps = 1 / step;
  }
  for (int frame = 0; frame < frames; ++frame) {
    Pose pose = animator.pose();
    const float homing =
        SmoothStep(1 - kHomingShare, 1,
                   static_cast<float>(frame) / static_cast<float>(frames - 1));
    for (std::size_t bone = 0;
         bone < pose.size() && homing > 0 && EndsStanding(action); ++bone) {
      pose[bone] = Blend(idle[bone], pose[bone], 1 - homing);
    }
    take.poses.push_back(std::move(pose));
    take.widths.push_back(animator.width());
    animator.Step(animator.paces().stand, step);
  }
  MarkKeys(puppet, animator.plan(), action, step, take);
  return take;
}

Take RecordState(const Puppet& puppet, const BodyPlan& plan,
                 const std::string& state, const TakeOptions& options) {
  if (state == "idle") return RecordIdle(puppet, options);
  if (state == "walk") return RecordGait(puppet, &Paces::walk, options);
  if (state == "run") return RecordGait(puppet, &Paces::run, options);
  for (const Action& action : Repertoire(puppet, plan)) {
    if (action.name != state) continue;
    return action.loops ? RecordLoopedAction(puppet, action, options)
                        : RecordAction(puppet, action, options);
  }
  if (auto take = RecordTransition(puppet, state, options)) return *take;
  throw Error(
      fmt::format("there is no move called \"{}\"; choose from {}, or add it "
                  "to the cut file's motion.actions",
                  state, fmt::join(StatesOf(puppet, MoveSet::kAll), ", ")));
}

}  // namespace

Take Record(const Puppet& puppet, const std::string& state,
            const TakeOptions& options) {
  const BodyPlan plan = ReadBodyPlan(puppet);
  Take take = RecordState(puppet, plan, state, options);
  take.state = state;
  take.heading = take.climbs ? Vec2{0, -1} : Normalized(plan.heading);
  take.anchor = plan.anchor;
  take.collider = ColliderOf(puppet, plan);
  return take;
}

}  // namespace gambol
