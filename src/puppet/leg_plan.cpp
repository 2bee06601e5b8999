#include "puppet/leg_plan.h"

#include <limits>
#include <ranges>
#include <tuple>

#include "puppet/pose.h"

namespace gambol {
namespace {

// Hips within this multiple of the closest spacing are neighbours.
constexpr float kNeighbourSpacing = 1.6F;
// Legs that slant more than this on average are out to the sides.
constexpr float kSprawlSlant = Radians(38);
// So are legs whose feet fan out this much wider than their hips.
constexpr float kSprawlFan = 1.7F;
// A knee drawn straighter than this does not show which way it bends,
constexpr float kClearBend = Radians(14);
// and a biped's is taken to bend backwards, as a bird's does, only past this.
constexpr float kClearBackwardBend = Radians(28);
// A foot tilted less than this is flat on the ground, seen in perspective.
constexpr float kMaxFlatTilt = Radians(24);

// The rest are in leg lengths.
constexpr float kStraight = 0.996F;        // A knee at 170 degrees.
constexpr float kMaxStraightening = 0.1F;  // More would deform a drawn crouch.
constexpr float kRaisedFoot = 0.09F;       // Higher than perspective puts one.
constexpr float kTrailingFoot = 0.2F;
constexpr float kMidStrideSpread = 0.5F;
constexpr float kStandingStagger = 0.09F;  // So that both legs show.
constexpr float kMaxHomeOffset = 0.1F;
constexpr float kMaxTurnIn = 0.11F;
constexpr float kSprawlStroke = 0.3F;  // Room for a foot each side of home.
constexpr float kSprawlSink = 0.05F;   // Slack for legs drawn straight.

// A leg as the picture shows it.
struct Drawn {
  Vec2 knee;
  Vec2 ankle;
  float sole_y = 0;
  float bend = 0;  // Radians from straight.
  bool raised = false;
};

Drawn ReadDrawn(const Puppet& puppet, const Leg& leg) {
  const Bone& shin = puppet.bones[leg.thigh_bone + 1];
  const Bone& last = puppet.bones[puppet.limbs[leg.limb].last_bone()];
  return {.knee = shin.pivot,
          .ankle = shin.tip,
          .sole_y = leg.has_foot ? LowestPoint(last, {.position = last.pivot}).y
                                 : shin.tip.y,
          .bend = std::abs(
              AngleBetween(shin.pivot - leg.hip, shin.tip - shin.pivot))};
}

template <class Function>
float MeanOver(const std::vector<Leg>& legs, Function of) {
  float sum = 0;
  for (const Leg& leg : legs) sum += of(leg);
  return sum / static_cast<float>(legs.size());
}

void GatherLegs(const Puppet& puppet, BodyPlan& plan) {
  for (int index = 0; index < std::ssize(puppet.limbs); ++index) {
    const Limb& limb = puppet.limbs[index];
    if (limb.kind != LimbKind::kLeg || limb.bone_count < 2) continue;
    const Vec2 hip = puppet.bones[limb.first_bone].pivot;
    const Bone& shin = puppet.bones[limb.first_bone + 1];
    plan.legs.push_back({.limb = index,
                         .thigh_bone = limb.first_bone,
                         .has_foot = limb.bone_count > 2,
                         .side = limb.side,
                         .hip = hip,
                         .hinge = MeasureHinge(hip, shin.pivot, shin.tip),
                         .raise = {0, -1}});
  }
  if (plan.legs.size() == 2 && plan.legs[0].side == plan.legs[1].side) {
    plan.legs[0].side = Side::kNear;
    plan.legs[1].side = Side::kFar;
  }
  // Ordered by knee, since an insect's hips crowd together.
  std::ranges::sort(plan.legs, {}, [&](const Leg& leg) {
    return std::tuple(leg.side, Dot(ReadDrawn(puppet, leg).knee, plan.heading),
                      leg.limb);
  });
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
      if (next_in_row(a, b))
        closest = std::min(closest, Distance(a.hip, b.hip));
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

Build ChooseBuild(const Puppet& puppet, const BodyPlan& plan) {
  if (plan.from_above || plan.legs.size() > 4) return Build::kSprawling;
  if (plan.legs.size() <= 2) return Build::kBiped;
  const float slant = MeanOver(plan.legs, [&](const Leg& leg) {
    return std::abs(
        AngleBetween({0, 1}, ReadDrawn(puppet, leg).ankle - leg.hip));
  });
  const auto spread = [&](auto place) {
    const auto [least, most] =
        std::ranges::minmax(plan.legs | std::views::transform(place));
    return most - least;
  };
  const float hips = spread([](const Leg& leg) { return leg.hip.x; });
  const float feet =
      spread([&](const Leg& leg) { return ReadDrawn(puppet, leg).ankle.x; });
  return slant > kSprawlSlant || feet > kSprawlFan * hips ? Build::kSprawling
                                                          : Build::kQuadruped;
}

void ChooseBend(const Puppet& puppet, const BodyPlan& plan, const Drawn& drawn,
                Leg& leg) {
  const float outward = leg.hip.x < plan.centre.x ? -1 : 1;

  if (plan.build == Build::kSprawling) {
    // Knees up and out, like a spider's.
    if (drawn.bend < kClearBend)
      leg.hinge.bend = drawn.ankle.x < leg.hip.x ? -1 : 1;
    leg.walking_bend = leg.hinge.bend;
    return;
  }
  const bool hind = plan.build == Build::kQuadruped && !leg.fore;
  const float usual = hind ? -plan.facing : plan.facing;
  leg.walking_bend = drawn.bend < kClearBackwardBend ? usual : leg.hinge.bend;
  if (!SeenEndOn(puppet.view)) {
    leg.hinge.bend = leg.walking_bend;
  } else if (drawn.bend < kClearBend) {
    leg.hinge.bend = outward;
  }
}

// The lowest sole among a leg and those that hang beside it.
float GroundBeside(const Puppet& puppet, const BodyPlan& plan, const Leg& leg) {
  float ground = ReadDrawn(puppet, leg).sole_y;
  for (const Leg& other : plan.legs) {
    if (plan.build == Build::kBiped || other.fore == leg.fore) {
      ground = std::max(ground, ReadDrawn(puppet, other).sole_y);
    }
  }
  return ground;
}

void ShapeSole(const Puppet& puppet, const Drawn& drawn, Leg& leg) {
  if (!leg.has_foot) return;
  const Bone& foot = puppet.bones[leg.thigh_bone + 2];
  const float turn = FlatteningTurn(foot.hull, drawn.ankle - drawn.knee);
  // A foot on tiptoe trails its hip, and its sole is steeper than perspective
  // would make it.
  const bool tiptoe =
      !SeenEndOn(puppet.view) && (drawn.ankle.x - leg.hip.x) * turn > 0 &&
      std::abs(drawn.ankle.x - leg.hip.x) > kTrailingFoot * leg.hinge.reach() &&
      std::abs(turn) > kMaxFlatTilt &&
      std::abs(FlatteningTurn(foot.hull, {0, 1})) > kMaxFlatTilt;
  if (drawn.raised || tiptoe) leg.flattening = turn;
  std::vector<Vec2> outline = foot.hull;
  if (outline.empty()) outline.push_back(foot.tip);
  for (Vec2& corner : outline)
    corner = Rotated(corner - foot.pivot, leg.flattening);
  leg.sole = Sole(outline);
}

// How far the body must rise for the leg to be extended with its ankle there.
float RiseOver(const Leg& leg, Vec2 ankle) {
  const Vec2 span = ankle - leg.hip;
  return std::sqrt(
             std::max(leg.extension * leg.extension - span.x * span.x, 0.0F)) -
         span.y;
}

// Returns whether the leg is drawn off the ground or on tiptoe.
bool PlaceUprightLeg(const Puppet& puppet, const BodyPlan& plan, Leg& leg) {
  Drawn drawn = ReadDrawn(puppet, leg);
  const float reach = leg.hinge.reach();
  const float span = Distance(leg.hip, drawn.ankle);
  const float ground = GroundBeside(puppet, plan, leg);
  const float slack = leg.hip.y + kStraight * reach - drawn.ankle.y;
  drawn.raised = std::min(slack, ground - drawn.sole_y) > kRaisedFoot * reach;
  ChooseBend(puppet, plan, drawn, leg);
  ShapeSole(puppet, drawn, leg);

  const bool straightens =
      plan.build == Build::kBiped && leg.walking_bend == plan.facing;
  leg.extension = span + (straightens ? kMaxStraightening * reach : 0);
  if (drawn.raised) leg.extension = reach;
  leg.extension = std::min(leg.extension, std::max(span, kStraight * reach));

  const float ankle_y = drawn.raised ? std::min(ground - leg.sole.depth(),
                                                leg.hip.y + leg.extension)
                                     : drawn.sole_y - leg.sole.depth();
  const auto within = [&](float offset, float limit) {
    return std::clamp(offset, -limit * reach, limit * reach);
  };
  float offset = within(0.3F * (drawn.ankle.x - leg.hip.x), kMaxHomeOffset);
  if (plan.build == Build::kBiped) {
    offset = plan.end_on
                 ? 0.35F * (drawn.ankle.x - leg.hip.x)
                 : within(0.55F * (plan.centre.x - leg.hip.x), kMaxTurnIn);
    leg.turn_in = plan.end_on ? 0 : offset * plan.facing;
  }
  leg.home = {leg.hip.x + offset, ankle_y};
  const bool stepping = drawn.raised || leg.flattening != 0;
  leg.stand = stepping ? leg.home : drawn.ankle;
  return stepping;
}

void PlaceUprightLegs(const Puppet& puppet, BodyPlan& plan) {
  bool mid_stride = false;
  for (Leg& leg : plan.legs) mid_stride |= PlaceUprightLeg(puppet, plan, leg);

  const auto least_rise = [&](Vec2 Leg::* ankle) {
    float rise = std::numeric_limits<float>::infinity();
    for (const Leg& leg : plan.legs) {
      const float slide = ankle == &Leg::home ? leg.turn_in * plan.facing : 0;
      rise = std::min(rise, RiseOver(leg, leg.*ankle - Vec2{slide, 0}));
    }
    return rise;
  };
  plan.walk_rise = least_rise(&Leg::home);
  if (plan.legs.size() != 2) return;
  Leg& first = plan.legs[0];
  Leg& second = plan.legs[1];
  const float reach = first.hinge.reach();
  const float spread =
      std::abs(first.stand.x - first.hip.x - second.stand.x + second.hip.x);
  // A leg worn twice stands exactly behind its twin.
  const bool hidden =
      Distance(first.stand, second.stand) < kStandingStagger * reach;
  if (mid_stride || hidden ||
      (puppet.view == View::kSide && spread > kMidStrideSpread * reach)) {
    const float apart = std::copysign(
        kStandingStagger * reach,
        ReadDrawn(puppet, first).ankle.x - ReadDrawn(puppet, second).ankle.x);
    first.stand = first.home + Vec2{apart, 0};
    second.stand = second.home - Vec2{apart, 0};
    plan.stand_rise = least_rise(&Leg::stand);
  }
}

// A sprawling leg walks about where it is drawn, drawn in far enough to have a
// stroke each way.
void PlaceSprawlingLeg(const Puppet& puppet, const BodyPlan& plan, Leg& leg) {
  const Drawn drawn = ReadDrawn(puppet, leg);
  ChooseBend(puppet, plan, drawn, leg);
  if (!plan.from_above) ShapeSole(puppet, drawn, leg);
  leg.flattening = 0;
  const float reach = leg.hinge.reach();
  const float stroke = kSprawlStroke * reach;
  const Vec2 ahead = Normalized(plan.heading);
  const Vec2 span = drawn.ankle - leg.hip;
  Vec2 across = span - ahead * Dot(span, ahead);
  float depth = Length(across) + plan.walk_rise;
  if (plan.from_above) {
    depth = std::min(depth, 0.88F * reach);
    across = Normalized(across) * depth;
    leg.raise = -Normalized(across) * 0.7F;
  }
  const float room = std::sqrt(std::max(reach * reach - depth * depth, 0.0F));
  const float limit = std::max(room - stroke, 0.0F);
  leg.extension = reach;
  leg.stand = drawn.ankle;
  leg.home =
      leg.hip + across + ahead * std::clamp(Dot(span, ahead), -limit, limit);
}

}  // namespace

void ReadLegs(const Puppet& puppet, BodyPlan& plan) {
  GatherLegs(puppet, plan);
  if (plan.legs.empty()) return;
  plan.build = ChooseBuild(puppet, plan);
  plan.centre = {MeanOver(plan.legs, [](const Leg& leg) { return leg.hip.x; }),
                 MeanOver(plan.legs, [](const Leg& leg) { return leg.hip.y; })};
  for (Leg& leg : plan.legs) {
    leg.fore = Dot(leg.hip - plan.centre, plan.heading) > 0;
  }
  FindNeighbours(plan);

  if (plan.build == Build::kSprawling) {
    const float reach =
        MeanOver(plan.legs, [](const Leg& leg) { return leg.hinge.reach(); });
    plan.walk_rise = plan.from_above ? 0 : -kSprawlSink * reach;
    for (Leg& leg : plan.legs) PlaceSprawlingLeg(puppet, plan, leg);
  } else {
    PlaceUprightLegs(puppet, plan);
  }

  std::ranges::max_element(plan.legs, {}, [&](const Leg& leg) {
    return Dot(leg.stand, plan.heading);
  })->leads = true;

  // The shortest leg counts most: it is the one that a long stride would tear.
  const auto length = [](const Leg& leg) {
    return std::min(leg.extension, leg.hinge.reach()) + 0.5F * leg.sole.depth();
  };
  plan.leg_length = std::max(
      1.0F, std::lerp(MeanOver(plan.legs, length),
                      length(*std::ranges::min_element(plan.legs, {}, length)),
                      0.7F));
  const float shown = MeanOver(
      plan.legs, [&](const Leg& leg) { return puppet.limbs[leg.limb].shown; });
  plan.stride_room = std::lerp(0.5F, 1.0F, SmoothStep(0.1F, 0.65F, shown));

  const auto ground = [](const Leg& leg) {
    return leg.stand.y + leg.sole.depth();
  };
  plan.anchor = {plan.centre.x,
                 ground(*std::ranges::max_element(plan.legs, {}, ground))};
  plan.floor = std::max(plan.floor, plan.anchor.y);
}

}  // namespace gambol
