#include "puppet/leg_plan.h"

#include <limits>
#include <ranges>
#include <tuple>

#include "puppet/extent.h"
#include "puppet/pose.h"
#include "puppet/stance.h"

namespace gambol {
namespace {

// Hips within this multiple of the closest spacing are neighbours.
constexpr float kNeighbourSpacing = 1.6F;
// Legs that slant more than this on average are out to the sides.
constexpr float kSprawlSlant = Radians(42);
// So are legs whose feet fan out this much wider than their hips,
constexpr float kSprawlFan = 1.7F;
// unless the hips are this many leg lengths apart: that is a beast in stride.
constexpr float kBeastsBack = 0.65F;
constexpr float kShortLegs = 0.3F;  // Of the figure's height.
// The shortest leg counts for this much of the figure's leg length: it is the
// one that a long stride would tear.
constexpr float kShortestLegShare = 0.7F;

constexpr float kWideHips =
    1.1F;  // The stiffness that a leg length between them is worth.

// Legs with this much play at the hip move in full, and those with less than
// the next by the share after it.
constexpr float kFreePlay = Radians(25);
constexpr float kLeastPlay = Radians(5);
constexpr float kLeastSuppleness = 0.5F;

// The length of a leg that shows, in its own widths: a stump's, and that of a
// leg which bends freely.
constexpr float kStump = 1.4F;
constexpr float kSlender = 3.2F;
constexpr float kHaunch =
    1.35F;  // Times those, as a beast's thigh is all flank.
constexpr float kPillarsRoom =
    0.75F;  // With more, thick fore and hind legs collide.
constexpr float kSlidingStiffness = 0.6F;
constexpr float kLongestSliding = 20;  // Pixels. A longer leg bears turning.
constexpr float kSlidingRoom = 0.72F;  // A longer stride would shear the leg.
// Of what the body hides of a leg. With more showing, its root would.
constexpr float kSpareShare = 0.55F;
constexpr float kMostReveal = 0.045F;  // Of the figure's height.

float Stiffness(const Puppet& puppet, const BodyPlan& plan, const Leg& leg) {
  const float girth = GirthOf(puppet.bones[leg.thigh_bone + 1]);
  const float length = (leg.hinge.reach() + leg.sole_y - leg.ankle.y) *
                       puppet.limbs[leg.limb].shown;
  const float allowance = plan.build == Build::kQuadruped ? kHaunch : 1;
  return SmoothStep(kSlender, kStump,
                    length / (allowance * std::max(girth, 1.0F)));
}

float Spare(const Puppet& puppet, const Leg& leg) {
  const Limb& limb = puppet.limbs[leg.limb];
  return limb.play > kPi / 2 && IsBehindBody(puppet, leg.limb)
             ? kSpareShare * (1 - limb.shown) * leg.hinge.reach()
             : 0;
}

// Only a leg whose paint is joined to nothing can be turned over.
bool TurnsOver(const Puppet& puppet, const BodyPlan& plan, const Leg& leg) {
  if (!leg.has_foot || leg.slides || puppet.view == View::kSide ||
      plan.end_on || plan.build != Build::kBiped) {
    return false;
  }
  const Bone& foot = puppet.bones[leg.thigh_bone + 2];
  // The toe of a heel that is kicked up points back too.
  const bool is_down = plan.floor - leg.sole_y < leg.hinge.reach() / 2;
  return is_down && Normalized(foot.tip - foot.pivot).x * plan.facing < -0.5F &&
         IsUnjoined(puppet, leg);
}

void GatherLegs(const Puppet& puppet, BodyPlan& plan) {
  for (int index = 0; index < std::ssize(puppet.limbs); ++index) {
    const Limb& limb = puppet.limbs[index];
    if (limb.kind != LimbKind::kLeg || limb.bone_count < 2) continue;
    const Vec2 hip = puppet.bones[limb.first_bone].pivot;
    const Bone& shin = puppet.bones[limb.first_bone + 1];
    const Bone& last = puppet.bones[limb.last_bone()];
    plan.legs.push_back(
        {.limb = index,
         .thigh_bone = limb.first_bone,
         .has_foot = limb.bone_count > 2,
         .side = limb.side,
         .hip = hip,
         .knee = shin.pivot,
         .ankle = shin.tip,
         .sole_y = limb.bone_count > 2
                       ? LowestPoint(last, {.position = last.pivot}).y
                       : shin.tip.y,
         .hinge = MeasureHinge(hip, shin.pivot, shin.tip),
         .raise = {0, -1}});
  }
  if (plan.legs.size() == 2 && plan.legs[0].side == plan.legs[1].side) {
    plan.legs[0].side = Side::kNear;
    plan.legs[1].side = Side::kFar;
  }
  // Ordered by knee, since an insect's hips crowd together. A library sort
  // would add a fiftieth to the size of the WebAssembly build.
  const auto order = [&](const Leg& leg) {
    return std::tuple(leg.side, Dot(leg.knee, plan.heading), leg.limb);
  };
  for (auto leg = plan.legs.begin(); leg != plan.legs.end(); ++leg) {
    std::iter_swap(leg,
                   std::ranges::min_element(leg, plan.legs.end(), {}, order));
  }
  for (std::size_t i = 1; i < plan.legs.size(); ++i) {
    if (plan.legs[i].side == plan.legs[i - 1].side) {
      plan.legs[i].rank = plan.legs[i - 1].rank + 1;
    }
  }
}

// The two legs of a pair are always neighbours, however the picture overlaps
// them. Along one side it depends on how closely the hips are spaced.
void FindNeighbours(BodyPlan& plan) {
  std::vector<Leg>& legs = plan.legs;
  const auto next_in_row = [](const Leg& a, const Leg& b) {
    return a.side == b.side && std::abs(a.rank - b.rank) == 1;
  };
  const auto paired = [](const Leg& a, const Leg& b) {
    return a.side != b.side && a.rank == b.rank;
  };
  float closest = std::numeric_limits<float>::infinity();
  for (const Leg& a : legs) {
    for (const Leg& b : legs) {
      if (next_in_row(a, b)) {
        closest = std::min(closest, Distance(a.hip, b.hip));
      }
    }
  }
  // A quadruped's shoulder and hip are a body apart, and step independently.
  const float within =
      plan.build == Build::kQuadruped ? -1 : kNeighbourSpacing * closest;
  for (Leg& a : legs) {
    for (int index = 0; index < std::ssize(legs); ++index) {
      const Leg& b = legs[index];
      if (paired(a, b) ||
          (next_in_row(a, b) && Distance(a.hip, b.hip) <= within)) {
        a.neighbours.push_back(index);
      }
    }
  }
}

Build ChooseBuild(const BodyPlan& plan) {
  if (plan.from_above || plan.legs.size() > 4) return Build::kSprawling;
  if (plan.legs.size() <= 2) return Build::kBiped;
  const float slant = MeanOver(plan.legs, [&](const Leg& leg) {
    return std::abs(AngleBetween({0, 1}, leg.ankle - leg.hip));
  });
  const auto spread = [&](auto place) {
    const auto [least, most] =
        std::ranges::minmax(plan.legs | std::views::transform(place));
    return most - least;
  };
  const float hips = spread([](const Leg& leg) { return leg.hip.x; });
  const float feet = spread([&](const Leg& leg) { return leg.ankle.x; });
  const float reach =
      MeanOver(plan.legs, [](const Leg& leg) { return leg.hinge.reach(); });
  const bool fans = feet > kSprawlFan * hips &&
                    (plan.square_on || hips < kBeastsBack * reach);
  return slant > kSprawlSlant || fans ? Build::kSprawling : Build::kQuadruped;
}

float Suppleness(const Puppet& puppet, const BodyPlan& plan) {
  const float play = MeanOver(plan.legs, [&](const Leg& leg) {
    return leg.slides ? kFreePlay
                      : std::min(puppet.limbs[leg.limb].play, kFreePlay);
  });
  return std::lerp(kLeastSuppleness, 1.0F,
                   SmoothStep(kLeastPlay, kFreePlay, play));
}

float Marching(const Puppet& puppet, const BodyPlan& plan) {
  if (!plan.square_on || plan.end_on || plan.legs.size() != 2) return 0;
  if (PassesUnderBody(puppet, plan)) return 0;
  const Leg& leg = plan.legs[0];
  const float apart =
      std::abs(leg.hip.x - plan.legs[1].hip.x) / leg.hinge.reach();
  return SmoothStep(0.4F, 0.6F, std::max(leg.stiffness, apart * kWideHips));
}

void MeasureStride(const Puppet& puppet, BodyPlan& plan) {
  const auto length = [](const Leg& leg) {
    return std::min(leg.extension, leg.hinge.reach()) + leg.sole.depth() / 2;
  };
  const float shortest =
      std::ranges::min(plan.legs | std::views::transform(length));
  plan.leg_length = std::max(
      std::lerp(MeanOver(plan.legs, length), shortest, kShortestLegShare),
      1.0F);
  const float shown = MeanOver(
      plan.legs, [&](const Leg& leg) { return puppet.limbs[leg.limb].shown; });
  plan.stride_room = std::min(
      std::lerp(0.6F, 1.0F, SmoothStep(0.1F, 0.6F, shown)), plan.suppleness);
  if (plan.build == Build::kQuadruped) {
    plan.stride_room = std::min(
        plan.stride_room,
        std::lerp(1.0F, kPillarsRoom, MeanOver(plan.legs, [](const Leg& leg) {
                    return leg.stiffness;
                  })));
  }
  if (std::ranges::all_of(plan.legs, &Leg::slides)) {
    plan.stride_room = std::min(plan.stride_room, kSlidingRoom);
  }
  plan.stubbiness =
      SmoothStep(kShortLegs, kShortLegs / 3,
                 plan.leg_length * plan.stride_room / plan.height);
}

void MeasureScamper(const Puppet& puppet, BodyPlan& plan) {
  // Thick legs must part further for a step to show between them.
  if (PassesUnderBody(puppet, plan)) {
    plan.scamper =
        MeanOver(plan.legs, [](const Leg& leg) { return leg.stiffness; }) / 2;
  }
  if (plan.build == Build::kSprawling) return;
  float reveal = kMostReveal * plan.height;
  for (const Leg& leg : plan.legs) {
    if (leg.spare == 0) return;
    reveal = std::min(reveal, leg.spare - leg.drop);
  }
  plan.scamper = std::max(plan.scamper, plan.stubbiness);
  plan.reveal = reveal * plan.stubbiness;
}

}  // namespace

void ReadLegs(const Puppet& puppet, BodyPlan& plan) {
  GatherLegs(puppet, plan);
  if (plan.legs.empty()) return;
  plan.build = ChooseBuild(plan);
  plan.centre = {MeanOver(plan.legs, [](const Leg& leg) { return leg.hip.x; }),
                 MeanOver(plan.legs, [](const Leg& leg) { return leg.hip.y; })};
  for (Leg& leg : plan.legs) {
    leg.fore = Dot(leg.hip - plan.centre, plan.heading) > 0;
    leg.spare = Spare(puppet, leg);
    leg.stiffness = Stiffness(puppet, plan, leg);
    leg.slides = puppet.pixel_art && leg.stiffness > kSlidingStiffness &&
                 !plan.from_above &&
                 (leg.hinge.reach() < kLongestSliding ||
                  plan.build != Build::kBiped || !IsUnjoined(puppet, leg));
    leg.turns_over = TurnsOver(puppet, plan, leg);
  }
  FindNeighbours(plan);
  plan.suppleness = Suppleness(puppet, plan);
  plan.marching = Marching(puppet, plan);

  ChooseStance(puppet, plan);
  for (Leg& leg : plan.legs) {
    if (!puppet.limbs[leg.limb].flip_bend) continue;
    leg.hinge.bend = -leg.hinge.bend;
    leg.walking_bend = -leg.walking_bend;
  }
  MeasureStride(puppet, plan);
  MeasureScamper(puppet, plan);

  std::ranges::max_element(plan.legs, {}, [&](const Leg& leg) {
    return Dot(leg.stand, plan.heading);
  })->leads = true;

  const auto ground = [](const Leg& leg) {
    return leg.stand.y + leg.sole.depth();
  };
  plan.anchor = {plan.centre.x,
                 ground(*std::ranges::max_element(plan.legs, {}, ground))};
  plan.floor = std::max(plan.floor, plan.anchor.y);
}

}  // namespace gambol
