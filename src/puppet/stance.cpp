#include "puppet/stance.h"

#include <ranges>

#include "puppet/extent.h"

namespace gambol {
namespace {

// A knee drawn straighter than this does not show which way it bends,
constexpr float kClearBend = Radians(14);
// and one under the body is taken to bend the unusual way only past this.
constexpr float kClearBackwardBend = Radians(28);
// A foot tilted less than this is flat on the ground, seen in perspective.
constexpr float kMaxFlatTilt = Radians(24);

// The rest are in leg lengths. How a leg is read:
constexpr float kStraight = 0.996F;         // A knee at 170 degrees.
constexpr float kRaisedFoot = 0.09F;        // Higher than perspective puts one.
constexpr float kForeshortenedLeg = 0.35F;  // So, even if it has no slack.
constexpr float kTrailingFoot = 0.2F;     // Far enough behind to be on tiptoe.
constexpr float kMidStrideSpread = 0.5F;  // Wider than anyone stands.
// How an upright leg is placed:
constexpr float kMaxStraightening = 0.1F;  // More would deform a drawn crouch.
constexpr float kStandingStagger = 0.09F;  // So that both legs show.
constexpr float kMaxHomeOffset = 0.1F;     // From under the hip.
constexpr float kMaxTurnIn = 0.26F;     // Of a pair of feet, towards one track.
constexpr float kWidestPassing = 0.7F;  // The same, if nothing joins them on.
constexpr float kHipTurnIn = 0.7F;  // The share of that which the hips make.
constexpr float kDepthOfGround =
    0.06F;  // By which a far foot may stand higher.
constexpr float kMaxGrowth = 1.35F;
constexpr float kPlainlyShown = 0.6F;  // Of a leg.
// A leg that slides keeps this share of the stance that it is drawn in.
constexpr float kSlidingStance = 0.7F;
// How a sprawling leg is placed:
constexpr float kSprawlStroke = 0.3F;   // Room for a foot each side of home.
constexpr float kSprawlSink = 0.05F;    // Slack for legs drawn straight.
constexpr float kWidestSprawl = 0.88F;  // The same, seen from above.

// How far a knee is from straight in the picture.
float DrawnBend(const Leg& leg) {
  return std::abs(AngleBetween(leg.knee - leg.hip, leg.ankle - leg.knee));
}

void ShapeSole(const Puppet& puppet, Leg& leg) {
  if (!leg.has_foot) return;
  const Bone& foot = puppet.bones[leg.thigh_bone + 2];
  std::vector<Vec2> outline =
      foot.hull.empty() ? std::vector{foot.tip} : foot.hull;
  for (Vec2& corner : outline) {
    corner = Rotated(corner - foot.pivot, leg.flattening) * leg.growth;
  }
  leg.sole = Sole(outline);
}

void ChooseUprightBend(View view, const BodyPlan& plan, Leg& leg) {
  const bool hind = plan.build == Build::kQuadruped && !leg.fore;
  const float usual = hind ? -plan.facing : plan.facing;
  // A bird that shows which way one knee bends shows it for both.
  const Leg& example =
      plan.legs.size() == 2 && !SeenEndOn(view) && DrawnBend(leg) < kClearBend
          ? *std::ranges::max_element(plan.legs, {}, DrawnBend)
          : leg;
  leg.walking_bend =
      DrawnBend(example) < kClearBackwardBend ? usual : example.hinge.bend;
  if (!SeenEndOn(view)) {
    leg.hinge.bend = leg.walking_bend;
  } else if (DrawnBend(leg) < kClearBend) {
    leg.hinge.bend = leg.hip.x < plan.centre.x ? -1 : 1;
  }
}

Vec2 FootDirection(const Puppet& puppet, const Leg& leg) {
  const Bone& foot = puppet.bones[leg.thigh_bone + 2];
  return foot.tip - foot.pivot;
}

// The leg with the lowest sole among this one and those that hang beside it.
const Leg& LowestBeside(const BodyPlan& plan, const Leg& leg) {
  const Leg* lowest = &leg;
  for (const Leg& other : plan.legs) {
    if ((plan.build == Build::kBiped || other.fore == leg.fore) &&
        other.sole_y > lowest->sole_y) {
      lowest = &other;
    }
  }
  return *lowest;
}

// The turn that lays a foot flat, if it is drawn in the air or on tiptoe.
float Flattening(const Puppet& puppet, const BodyPlan& plan, const Leg& leg,
                 bool raised) {
  if (!leg.has_foot || leg.slides) return 0;
  // A hoof is longer than its sole, so its shape cannot say which way is down.
  const Leg& partner = LowestBeside(plan, leg);
  if (raised && plan.build == Build::kQuadruped && partner.has_foot) {
    return AngleBetween(FootDirection(puppet, leg),
                        FootDirection(puppet, partner));
  }
  const std::vector<Vec2>& hull = puppet.bones[leg.thigh_bone + 2].hull;
  const float turn = FlatteningTurn(hull, leg.ankle - leg.knee);
  const bool trails = (leg.ankle.x - leg.hip.x) * std::copysign(1.0F, turn) >
                      kTrailingFoot * leg.hinge.reach();
  const bool steep =
      std::min(std::abs(turn), std::abs(FlatteningTurn(hull, {0, 1}))) >
      kMaxFlatTilt;
  // A thick leg has little ankle: its foot comes level as the leg comes
  // forward.
  return raised || (trails && steep && leg.stiffness < 0.5F &&
                    !SeenEndOn(puppet.view))
             ? turn
             : 0;
}

// From the hip to the middle of a walking foot's stroke, across the picture.
float HomeOffset(const BodyPlan& plan, const Leg& leg, bool passes) {
  const float drawn = leg.ankle.x - leg.hip.x;
  if (plan.end_on) return drawn / 3;
  const bool is_pair = plan.build == Build::kBiped;
  const float to_middle = plan.centre.x - leg.hip.x;
  if (passes) return to_middle;
  const float limit =
      (is_pair ? kMaxTurnIn : kMaxHomeOffset) * leg.hinge.reach();
  return std::clamp(is_pair ? 0.9F * to_middle : drawn / 3, -limit, limit);
}

void GrowToLand(const Puppet& puppet, const BodyPlan& plan, Leg& leg) {
  const Leg& standing = LowestBeside(plan, leg);
  const float length = leg.hinge.reach() + leg.sole.depth();
  const float short_by = standing.sole_y - leg.hip.y - length;
  // A runner's other leg will straighten.
  const float unbending =
      standing.hip.y + standing.hinge.reach() - standing.ankle.y;
  leg.drop = std::clamp(short_by + unbending, 0.0F, leg.spare);
  leg.hip.y += leg.drop;
  leg.growth = std::clamp(1 + (short_by - leg.drop) / length - kDepthOfGround,
                          1.0F, kMaxGrowth);
  leg.hinge.upper *= leg.growth;
  leg.hinge.lower *= leg.growth;
  ShapeSole(puppet, leg);
}

// Returns whether the leg is drawn off the ground or on tiptoe.
bool PlaceUprightLeg(const Puppet& puppet, const BodyPlan& plan, Leg& leg) {
  float reach = leg.hinge.reach();
  const float span = Distance(leg.hip, leg.ankle);
  const float ground = LowestBeside(plan, leg).sole_y;
  const float slack = leg.hip.y + kStraight * reach - leg.ankle.y;
  const bool raised =
      std::min(slack, ground - leg.sole_y) > kRaisedFoot * reach ||
      (plan.build == Build::kBiped && !plan.square_on && !puppet.pixel_art &&
       ground - leg.sole_y > kForeshortenedLeg * reach);
  ChooseUprightBend(puppet.view, plan, leg);
  leg.flattening = Flattening(puppet, plan, leg, raised);
  ShapeSole(puppet, leg);
  if (raised && !plan.square_on && !puppet.pixel_art) {
    GrowToLand(puppet, plan, leg);
    reach = leg.hinge.reach();
  }

  // A person's knee straightens; an animal's keeps the crook it is drawn with.
  const bool straightens =
      plan.build == Build::kBiped && leg.walking_bend == plan.facing;
  const float wanted =
      raised ? reach : span + (straightens ? kMaxStraightening * reach : 0);
  leg.extension = std::min(wanted, std::max(span, kStraight * reach));

  const float ankle_y =
      raised ? std::min(ground - leg.sole.depth(), leg.hip.y + leg.extension)
             : leg.sole_y - leg.sole.depth();
  const bool passes = PassesUnderBody(puppet, plan);
  // A foot that barely shows would vanish under the belly if it moved in.
  const float offset =
      HomeOffset(plan, leg, passes) * (1 - plan.marching) *
      SmoothStep(0.25F, kPlainlyShown, puppet.limbs[leg.limb].shown);
  const float kept = leg.slides ? kSlidingStance
                                : std::max(2 * (1 - plan.suppleness),
                                           plan.build == Build::kQuadruped
                                               ? leg.stiffness / 3
                                               : plan.marching / 2);
  leg.home = {std::lerp(leg.hip.x + offset, leg.ankle.x, kept), ankle_y};
  if (leg.slides) {
    leg.extension = Distance(leg.hip, leg.home);
  } else if (plan.build == Build::kBiped && !plan.end_on) {
    // Painted hems follow their legs, and would be pinched.
    const float share = passes || puppet.pixel_art
                            ? 1
                            : kHipTurnIn * (plan.square_on ? 0.5F : 1);
    leg.turn_in = share * offset * plan.facing * (1 - kept);
  }
  const bool stepping = raised || leg.flattening != 0;
  leg.stand = stepping ? leg.home : leg.ankle;
  return stepping;
}

// How far the body rises for the first leg to reach its extension, with each
// ankle `span_of` away from its hip.
template <class Function>
float RiseOver(const BodyPlan& plan, Function span_of) {
  return std::ranges::min(
      plan.legs | std::views::transform([&](const Leg& leg) {
        return OtherSide(leg.extension, span_of(leg).x) - span_of(leg).y;
      }));
}

// Whether two legs are drawn further apart than anyone stands.
bool IsStriding(View view, const BodyPlan& plan) {
  const Leg& near = plan.legs[0];
  const Leg& far = plan.legs[1];
  return view == View::kSide &&
         std::abs((near.stand - near.hip - far.stand + far.hip).x) >
             kMidStrideSpread * near.hinge.reach();
}

// A runner's knees are bent by running, not by nature.
void StraightenUp(BodyPlan& plan) {
  for (Leg& leg : plan.legs) {
    if (leg.walking_bend != plan.facing || leg.slides) continue;
    leg.extension = std::max(leg.extension, kStraight * leg.hinge.reach());
  }
}

// Stands two legs side by side, if they are drawn apart in a stride or one is
// the other worn twice.
void GatherPair(bool striding, BodyPlan& plan) {
  Leg& near = plan.legs[0];
  Leg& far = plan.legs[1];
  const float reach = near.hinge.reach();
  if (!striding && Distance(near.stand, far.stand) > kStandingStagger * reach) {
    return;
  }
  const Vec2 apart{
      std::copysign(kStandingStagger * reach, near.hip.x - far.hip.x), 0};
  near.stand = Vec2{near.hip.x, near.home.y} + apart;
  far.stand = Vec2{far.hip.x, far.home.y} - apart;
  plan.stand_rise =
      RiseOver(plan, [](const Leg& leg) { return leg.stand - leg.hip; });
}

// A sprawling leg walks about where it is drawn, drawn in far enough to have a
// stroke each way.
void PlaceSprawlingLeg(const Puppet& puppet, const BodyPlan& plan, Leg& leg) {
  // Knees up and out, like a spider's.
  if (DrawnBend(leg) < kClearBend) {
    leg.hinge.bend = leg.ankle.x < leg.hip.x ? -1 : 1;
  }
  leg.walking_bend = leg.hinge.bend;
  const float reach = leg.hinge.reach();
  const Vec2 ahead = Normalized(plan.heading);
  const Vec2 span = leg.ankle - leg.hip;
  Vec2 across = span - ahead * Dot(span, ahead);
  if (plan.from_above) {
    across =
        Normalized(across) * std::min(Length(across), kWidestSprawl * reach);
    leg.raise = -Normalized(across);
  } else {
    ShapeSole(puppet, leg);
  }
  const float room = std::max(
      OtherSide(reach, Length(across) + plan.walk_rise) - kSprawlStroke * reach,
      0.0F);
  leg.extension = reach;
  leg.stand = leg.ankle;
  leg.home =
      leg.hip + across + ahead * std::clamp(Dot(span, ahead), -room, room);
}

}  // namespace

bool IsUnjoined(const Puppet& puppet, const Leg& leg) {
  return std::ranges::none_of(puppet.vertices, [&](const Vertex& vertex) {
    return vertex.bone == leg.thigh_bone && vertex.weight < 0.02F;
  });
}

bool PassesUnderBody(const Puppet& puppet, const BodyPlan& plan) {
  return plan.legs.size() == 2 && !plan.end_on &&
         std::ranges::all_of(plan.legs, [&](const Leg& leg) {
           return !leg.slides &&
                  puppet.limbs[leg.limb].shown >= kPlainlyShown &&
                  IsBehindBody(puppet, leg.limb) && IsUnjoined(puppet, leg) &&
                  std::abs(leg.hip.x - plan.centre.x) <
                      kWidestPassing * leg.hinge.reach();
         });
}

void ChooseStance(const Puppet& puppet, BodyPlan& plan) {
  if (plan.build == Build::kSprawling) {
    plan.walk_rise =
        plan.from_above
            ? 0
            : -kSprawlSink * MeanOver(plan.legs, [](const Leg& leg) {
                return leg.hinge.reach();
              });
    for (Leg& leg : plan.legs) PlaceSprawlingLeg(puppet, plan, leg);
    return;
  }
  bool mid_stride = false;
  for (Leg& leg : plan.legs) mid_stride |= PlaceUprightLeg(puppet, plan, leg);
  const bool is_pair = plan.legs.size() == 2;
  const bool striding =
      is_pair && (mid_stride || IsStriding(puppet.view, plan));
  if (striding) StraightenUp(plan);
  plan.walk_rise = RiseOver(plan, [&](const Leg& leg) {
    return leg.home - leg.hip - plan.heading * leg.turn_in;
  });
  if (is_pair) GatherPair(striding, plan);
}

}  // namespace gambol
