#include "world/cast_art.h"

#include "world/easel.h"
#include "world/locate.h"

namespace gambol {
namespace {

using enum Pigment;

// Marks are painted this large, so that their wobble is slight when scaled.
constexpr float kMarkSize = 100;
constexpr float kExplosion = 0.55F;  // Of a part's distance from the middle.

template <class Function>
Collage Painted(Function paint) {
  Easel easel(1, false);
  paint(easel);
  return easel.Finish();
}

Vec2 MiddleOf(const Puppet& puppet, const Pose& pose, const Limb& limb) {
  const Bone& last = puppet.bones[limb.last_bone()];
  return Lerp(pose[limb.first_bone].position,
              Carry(last, pose[limb.last_bone()], last.tip), 0.5F);
}

// The front of what it holds, or else of its hand, or else of itself.
Vec2 WorkingTip(const Actor& actor) {
  const BodyPlan& plan = actor.plan();
  if (plan.striking_arm < 0) {
    return actor.ToWorld(plan.anchor +
                         Vec2{plan.facing * plan.width / 2, -plan.height / 2});
  }
  const Arm& arm = plan.arms[plan.striking_arm];
  const int bone =
      arm.prop_bone != kNoBone ? arm.prop_bone : arm.upper_bone + 1;
  const Bone& rest = actor.puppet().bones[bone];
  Vec2 end = rest.tip;
  for (const Vec2 corner : rest.hull) {
    if ((corner.x - end.x) * plan.facing > 0) end = corner;
  }
  return actor.ToWorld(Carry(rest, actor.animator().pose()[bone], end));
}

}  // namespace

CastArt::CastArt(const WorldPlan& plan)
    : shadow_(Painted([](Easel& easel) {
        easel.Glow({}, {kMarkSize, kMarkSize}, {kShade, kDark, 25});
      })),
      drop_(Painted(
          [](Easel& easel) { easel.Spot({}, kMarkSize, {kLight, kSky, 45}); })),
      joint_(Painted([](Easel& easel) {
        easel.Spot({}, kMarkSize, kDark);
        easel.Spot({}, 0.65F * kMarkSize, kBloom);
      })),
      line_(Painted([](Easel& easel) {
        easel.Slab({0, -kMarkSize}, {kMarkSize, kMarkSize}, kDark);
        easel.Slab({0, -kMarkSize / 2}, {kMarkSize, kMarkSize / 2}, kLight);
      })),
      ring_(Painted([](Easel& easel) {
        easel.Ring({}, {kMarkSize, 0.36F * kMarkSize}, 13, kLight);
      })) {
  for (const Figurine& figurine : plan.figurines) {
    const Puppet& puppet = figurine.puppet;
    std::vector<int>& limbs =
        limb_of_vertex_.emplace_back(puppet.vertices.size());
    for (const Stamp& stamp : puppet.stamps) {
      for (int i = 0; i < stamp.index_count; ++i) {
        limbs[puppet.indices[stamp.first_index + i]] = stamp.limb;
      }
    }
  }
}

void CastArt::Draw(const Society& society, const Viewpoint& view,
                   const Overlays& overlays, DrawList& list) {
  const std::span<const Creature> creatures = society.creatures();
  const auto depth = [&](int who) {
    const Creature& creature = creatures[who];
    return creature.OnItsFeet() ? creature.depth
                                : creatures[creature.carrier].depth + 1;
  };
  in_view_.clear();
  for (int who = 0; who < std::ssize(creatures); ++who) {
    const Creature& creature = creatures[who];
    if (std::abs(creature.x - view.x) < view.half_width() + 3 * creature.room) {
      in_view_.insert(std::ranges::upper_bound(in_view_, depth(who), {}, depth),
                      who);
    }
  }
  const auto subject = [&](int who) {
    return Subject{society,
                   creatures[who],
                   view,
                   overlays,
                   society.land().PaintsAt(creatures[who].x),
                   list};
  };
  for (const int who : in_view_) DrawShadow(subject(who));
  for (const int who : in_view_) {
    const Subject one = subject(who);
    if (overlays.feet) DrawFeet(one);
    DrawBody(one);
    DrawWork(one);
    if (overlays.bones) DrawBones(one);
  }
}

void CastArt::Put(const Subject& subject, const Collage& mark, Vec2 at,
                  Vec2 size) {
  const Vec2 pixels = size * (subject.view.scale() / kMarkSize);
  Lay(mark, {subject.view.ToScreen(at), {pixels.x, 0}, {0, pixels.y}},
      subject.paints, subject.list);
}

void CastArt::Join(const Subject& subject, Vec2 from, Vec2 to,
                   float width) const {
  const float pixels = subject.view.scale() / kMarkSize;
  Lay(line_,
      {subject.view.ToScreen(from), (to - from) * pixels,
       Perpendicular(Normalized(to - from)) * (width / 2 * pixels)},
      subject.paints, subject.list);
}

void CastArt::DrawShadow(const Subject& subject) const {
  const Creature& creature = subject.creature;
  if (!creature.OnItsFeet()) return;
  const Vec2 at = creature.actor.position();
  const float size = (creature.room + 70) * (1 - creature.tucked);
  Put(subject, shadow_, at, {size, 30});
  if (creature.driven) Put(subject, ring_, at, {size, 110});
}

void CastArt::DrawBody(const Subject& subject) {
  const Creature& creature = subject.creature;
  const Puppet& puppet = creature.actor.puppet();
  const Pose& pose = creature.actor.animator().pose();
  const int figurine = creature.role->figurine;
  DrawList& list = subject.list;
  list.Close();

  mesh_.resize(puppet.vertices.size());
  PlaceVertices(puppet, pose, mesh_);
  const float apart = kExplosion * subject.overlays.exploded;
  const Vec2 middle = MiddleOf(puppet, pose, puppet.limbs[0]);
  for (std::size_t i = 0; apart > 0 && i < mesh_.size(); ++i) {
    const Limb& limb = puppet.limbs[limb_of_vertex_[figurine][i]];
    mesh_[i] += (MiddleOf(puppet, pose, limb) - middle) * apart;
  }
  AddMesh(subject.society, creature, mesh_, subject.view, list);
  list.Close(
      {.figurine = figurine, .fringe = Dab(kFringe).From(subject.paints)});
}

// Water from a can, or a line measured out on the air.
void CastArt::DrawWork(const Subject& subject) const {
  const Creature& creature = subject.creature;
  const bool pours = creature.shown == Attitude::kPour;
  if (!pours && creature.shown != Attitude::kMeasure) return;
  const float strength = SmoothStep(0.6F, 1, creature.showing);
  if (strength == 0) return;
  const Vec2 from = WorkingTip(creature.actor);
  const float way = creature.actor.direction();
  if (pours) {
    constexpr int kDrops = 14;
    const float fall = creature.actor.position().y - from.y;
    for (int drop = 0; drop < kDrops; ++drop) {
      const float t = static_cast<float>((subject.society.ticks() + 3 * drop) %
                                         (3 * kDrops)) /
                      (3 * kDrops);
      const float spread = 40 + 28 * static_cast<float>(drop * 2 % 5);
      Put(subject, drop_, from + Vec2{way * spread * t, fall * t * t},
          Vec2{6, 9} * strength);
    }
    return;
  }
  const float length = std::min(200 * creature.elapsed, 420.0F) * strength;
  for (int mark = 1; 35.0F * mark < length; ++mark) {
    const Vec2 at = from + Vec2{way * 35 * static_cast<float>(mark), 0};
    if (mark % 4 == 0) {
      Join(subject, at - Vec2{0, 20}, at + Vec2{0, 20}, 8);
    } else {
      Put(subject, joint_, at, {5, 5});
    }
  }
}

void CastArt::DrawBones(const Subject& subject) const {
  const Puppet& puppet = subject.creature.actor.puppet();
  const Pose& pose = subject.creature.actor.animator().pose();
  const Vec2 middle = MiddleOf(puppet, pose, puppet.limbs[0]);
  for (const Limb& limb : puppet.limbs) {
    const Vec2 apart = (MiddleOf(puppet, pose, limb) - middle) *
                       (kExplosion * subject.overlays.exploded);
    for (int index = limb.first_bone; index <= limb.last_bone(); ++index) {
      const Bone& bone = puppet.bones[index];
      const auto at = [&](Vec2 point) {
        return Locate(subject.society, subject.creature,
                      Carry(bone, pose[index], point) + apart);
      };
      Join(subject, at(bone.pivot), at(bone.tip), 9);
      Put(subject, joint_, at(bone.pivot), {10, 10});
    }
  }
}

void CastArt::DrawFeet(const Subject& subject) const {
  const Creature& creature = subject.creature;
  if (!creature.OnItsFeet() || creature.tucked > 0) return;
  const Actor& actor = creature.actor;
  for (int leg = 0; leg < std::ssize(actor.animator().gait().feet()); ++leg) {
    if (actor.IsPlanted(leg)) Put(subject, ring_, actor.Print(leg), {56, 56});
  }
}

}  // namespace gambol
