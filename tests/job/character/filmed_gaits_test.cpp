#include <gtest/gtest.h>

#include <iostream>
#include <random>

#include "film/states.h"
#include "image/premultiply.h"
#include "job/character/make_puppet.h"
#include "motion/cycle_count.h"
#include "motion/gait_reading.h"
#include "paint/bake.h"
#include "support/figures/random_figure.h"

// Puppets know when each foot lands, so their frames test the reading of a
// gait.

namespace gambol {
namespace {

using figures::FigureBody;
using figures::KnownFigure;

Rig BodyAndLegs(const KnownFigure& figure) {
  Rig rig{.facing = figure.facing, .view = figure.view};
  for (const figures::KnownPart& known : figure.parts) {
    const auto& joints = known.joints;
    Part part{.kind = known.kind,
              .side = known.side,
              .joints = {joints.begin(), joints.end()}};
    if (known.kind == LimbKind::kBody) {
      part.joints = {joints.front(), joints.back()};
    } else if (known.kind != LimbKind::kLeg) {
      continue;
    } else if (known.pointed) {
      part.joints.erase(part.joints.begin() + 2);
    }
    rig.parts.push_back(part);
  }
  std::ranges::sort(rig.parts, {}, [](const Part& part) {
    return part.kind == LimbKind::kBody ? 1 : part.side == Side::kNear ? 0 : 2;
  });
  NameParts(rig);
  return rig;
}

// Seen end on, by their place; otherwise the far one must be plainly darker.
bool LegsDiffer(const KnownFigure& figure) {
  std::array<double, 2> light{};
  for (int i = 0; i < std::ssize(figure.parts); ++i) {
    if (figure.parts[i].kind != LimbKind::kLeg) continue;
    const cv::Scalar mean = cv::mean(figure.picture, figure.owner == i);
    light[static_cast<int>(figure.parts[i].side)] =
        (mean[0] + 2 * mean[1] + mean[2]) / 4;
  }
  return SeenEndOn(figure.view) || (light[1] > 0 && light[1] < light[0] - 8);
}

struct Filmed {
  Footage loop;
  GaitHints hints;
  std::vector<Event> footfalls;  // Of one cycle, by their own side.
  int cycles = 1;
  bool legs_differ = false;
};

std::optional<Filmed> Film(int seed, FigureBody plan) {
  const KnownFigure figure = figures::RandomFigure(seed, plan);
  std::mt19937 random(seed);
  const MadePuppet made =
      MakePuppet(figure.picture, BodyAndLegs(figure),
                 {.body_height = 200,
                  .travel = Travel::kToward,
                  .style = kGaitStyles[random() % kGaitStyles.size()]});
  const Puppet& puppet = made.cut.puppet;
  if (puppet.pixel_art ||
      ReadBodyPlan(puppet).locomotion != Locomotion::kWalk) {
    return std::nullopt;
  }
  const bool runs = seed % 2 == 0;
  const Painter painter(puppet, made.cut.texture);
  const Animation move =
      Bake(painter, Compose(painter, Record(puppet, runs ? "run" : "walk")),
           made.body_height);
  const int count = move.frame_count;
  const int start = static_cast<int>(random() % count);
  std::vector<Premultiplied> frames(count);
  for (int i = 0; i < count; ++i) {
    frames[i] = Premultiply(move.frame((i + start) % count));
  }
  Filmed filmed{.loop = {frames, move.fps},
                .hints = {move.view, move.facing, runs},
                .cycles = random() % 3 == 0 ? 2 : 1,
                .legs_differ = LegsDiffer(figure)};
  const BodyPlan body = ReadBodyPlan(puppet);
  for (const Leg& leg : body.legs) {
    const bool right =
        SeenEndOn(puppet.view)
            ? (leg.hip.x < body.anchor.x) == (puppet.view == View::kFront)
            : (leg.side == Side::kNear) == (puppet.facing != Facing::kLeft);
    const int frame =
        std::ranges::find(move.events, puppet.limbs[leg.limb].name,
                          &Event::limb)
            ->frame;
    filmed.footfalls.push_back({(frame - start + count) % count, "footfall",
                                right ? "right" : "left"});
  }
  return filmed;
}

int Apart(const Event& a, const Event& b, int count) {
  return static_cast<int>(std::abs(std::remainder(a.frame - b.frame, count)));
}

struct Tally {
  int loops = 0;
  int counted = 0;
  int strikes = 0;
  int strikes_found = 0;  // Within one frame.
  int strikes_invented = 0;
  int differing = 0;
  int named = 0;

  void Add(const Filmed& filmed) {
    const auto& [loop, hints, truth, cycles, legs_differ] = filmed;
    const GaitReading gait = ReadGait(loop, hints);
    std::vector<Premultiplied> frames = loop.frames;
    if (cycles == 2) {
      frames.insert(frames.end(), loop.frames.begin(), loop.frames.end());
    }
    const Footage whole(frames, loop.fps);
    const CycleCount count =
        CountCycles(whole, IsEndOn(hints.view),
                    TraitsOf(hints.flies ? "run" : "walk").floor);
    ++loops;
    counted += count.cycles == cycles && count.or_else == 0;
    const auto nearest = [&](const Event& event,
                             const std::vector<Event>& others) {
      return std::ranges::min(others, {}, [&](const Event& other) {
        return Apart(event, other, loop.count());
      });
    };
    strikes += static_cast<int>(truth.size());
    differing += legs_differ;
    if (gait.footfalls.empty()) return;
    for (const Event& event : truth) {
      strikes_found +=
          Apart(event, nearest(event, gait.footfalls), loop.count()) <= 1;
    }
    for (const Event& event : gait.footfalls) {
      strikes_invented += Apart(event, nearest(event, truth), loop.count()) > 1;
    }
    named +=
        legs_differ && nearest(truth[0], gait.footfalls).limb == truth[0].limb;
  }
};

Tally Survey(FigureBody plan, int first_seed, int count) {
  Tally tally;
  for (int seed = first_seed; tally.loops < count; ++seed) {
    if (const std::optional<Filmed> filmed = Film(seed, plan)) {
      tally.Add(*filmed);
    }
  }
  std::cout << "cycles counted " << tally.counted << "/" << tally.loops
            << ", strikes " << tally.strikes_found << "/" << tally.strikes
            << " and " << tally.strikes_invented << " false, feet named "
            << tally.named << "/" << tally.differing << "\n";
  return tally;
}

TEST(SlowFilmedGaits, TwoLegsAreCountedTimedAndNamed) {
  const Tally tally = Survey(FigureBody::kBiped, 20000, 100);
  EXPECT_GE(tally.counted, 98);
  EXPECT_GE(tally.strikes_found, 0.9 * tally.strikes);
  EXPECT_GE(tally.named, 0.9 * tally.differing);
}

TEST(SlowFilmedGaits, FourLegsAreTimed) {
  const Tally tally = Survey(FigureBody::kQuadruped, 20000, 40);
  EXPECT_GE(tally.strikes_found, 0.8 * tally.strikes);
  EXPECT_LE(tally.strikes_invented, 0.15 * tally.strikes);
}

}  // namespace
}  // namespace gambol
