#include "cut/attachment.h"

#include <opencv2/imgproc.hpp>
#include <ranges>

#include "cut/capsules.h"
#include "cut/contact.h"
#include "cut/materials/material_claims.h"
#include "cut/morphology.h"

namespace gambol {
namespace {

// In radii of the root. A joint further than this from its parent's paint has
// nothing to hold it.
constexpr float kRootGrip = 1.4F;

int OwnerAt(const Claims& claims, Vec2 point) {
  return cv::Rect({}, claims.size()).contains(PixelAt(point))
             ? claims(PixelAt(point))
             : kUnclaimed;
}

bool HangsFrom(const Rig& rig, int part, int ancestor) {
  for (; part != ancestor; part = IndexOfPart(rig, rig.parts[part].parent)) {
    if (IsRoot(rig.parts[part])) return false;
  }
  return true;
}

// For each other part, its pixels that touch this one.
std::vector<std::vector<Vec2>> Contacts(const Claims& claims, int parts,
                                        int index) {
  const Mask own = claims == index;
  std::vector<std::vector<Vec2>> contacts(parts);
  for (const cv::Point pixel :
       PixelsOf(GrownRound(own, 1.5F) & ~own & (claims != kUnclaimed))) {
    contacts[claims(pixel)].push_back(CentreOf(pixel));
  }
  return contacts;
}

// The middle of the stretch of contact that is nearest a joint.
Vec2 MeetingPlace(const std::vector<Vec2>& contact, const Joint& joint) {
  const Vec2 nearest = std::ranges::min(
      contact, {}, [&](Vec2 point) { return Distance(point, joint.at); });
  Vec2 sum;
  float count = 0;
  for (const Vec2 point : contact) {
    if (Distance(point, nearest) > 2 * joint.radius) continue;
    sum += point;
    ++count;
  }
  return sum / count;
}

// A tail whose first stretch went to its parent must bend where its own paint
// starts, or it would part from the stump.
void RootInOwnPaint(const Claims& claims, int parent, Part& part) {
  const float length = ChainLength(part.joints);
  float distance = 0;
  while (distance < length / 2 &&
         OwnerAt(claims, JointAlong(part.joints, distance).at) == parent) {
    ++distance;
  }
  const Joint root = JointAlong(part.joints, distance);
  // A joint left just past the new root would make a bone too short to bend.
  while (part.joints.size() > 2 && ChainLength(Chain(part.joints).subspan(1)) >
                                       length - distance - root.radius) {
    part.joints.erase(part.joints.begin());
  }
  part.joints[0] = root;
}

// Whether a limb's bones leave the figure before they reach the limb's own
// paint, so that no hidden paint could join it to its root.
bool CrossesAir(const Claims& claims, int index, Chain chain) {
  for (int step = 0; static_cast<float>(step) < ChainLength(chain); ++step) {
    const int owner =
        OwnerAt(claims, JointAlong(chain, static_cast<float>(step)).at);
    if (owner == index) return false;
    if (owner == kUnclaimed) return true;
  }
  return false;
}

bool TookItsArm(const Claims& claims, const Rig& rig, int holder) {
  return rig.parts[holder].kind == LimbKind::kArm &&
         !rig.parts[holder].hidden && rig.parts[holder].copy_of.empty() &&
         cv::countNonZero(claims == holder) == 0;
}

void MoveBehindParent(int index, Rig& rig) {
  const auto part = rig.parts.begin() + index;
  const auto place = rig.parts.begin() + IndexOfPart(rig, part->parent) + 1;
  if (part < place) std::rotate(part, part + 1, place);
}

// An arm whose prop has all its paint was misplaced. It lies between the prop's
// shaft and where the prop meets the body. Returns whether one was moved there.
bool PlaceLostArm(const Claims& claims, Rig& rig) {
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    Part& prop = rig.parts[index];
    const int holder = IndexOfPart(rig, prop.parent);
    if (prop.kind != LimbKind::kProp || !TookItsArm(claims, rig, holder)) {
      continue;
    }
    Part& arm = rig.parts[holder];
    const std::vector<Vec2> contact =
        Contacts(claims, static_cast<int>(rig.parts.size()),
                 index)[IndexOfPart(rig, arm.parent)];
    if (contact.empty()) continue;
    Joint& grip = prop.joints[0];
    const Vec2 socket = MeetingPlace(contact, {grip.at, 3 * grip.radius});
    const Vec2 tip = prop.joints.back().at;
    grip.at = Lerp(grip.at, tip, NearestOnSegment(socket, grip.at, tip));
    const float radius = arm.joints.back().radius;
    const Vec2 shoulder = socket + Normalized(socket - grip.at) * radius;
    arm.joints = Divided(
        std::array<Joint, 2>{{{shoulder, radius}, {grip.at, radius}}}, 2);
    // Only a stroke outweighs the prop's outline.
    rig.strokes.insert(rig.strokes.begin(),
                       {.part = arm.name,
                        .radius = 0.8F * radius,
                        .points = {Lerp(socket, grip.at, 0.25F),
                                   Lerp(socket, grip.at, 0.4F)}});
    MoveBehindParent(holder, rig);
    return true;
  }
  return false;
}

void AttachPart(const Claims& claims, int index, Rig& rig) {
  Part& part = rig.parts[index];
  int parent = IndexOfPart(rig, part.parent);
  const auto contacts =
      Contacts(claims, static_cast<int>(rig.parts.size()), index);
  if (contacts[parent].empty() &&
      (Trails(part.kind) || part.kind == LimbKind::kProp)) {
    for (int other = 0; other < std::ssize(contacts); ++other) {
      if (contacts[other].size() > contacts[parent].size() &&
          !HangsFrom(rig, other, index)) {
        parent = other;
      }
    }
    part.parent = rig.parts[parent].name;
  }
  // The joints of a drawn part are its shape.
  if (contacts[parent].empty() || part.paint) return;
  if (Trails(part.kind)) RootInOwnPaint(claims, parent, part);

  Joint& root = part.joints[0];
  const int owner = OwnerAt(claims, root.at);
  const bool in_reach = std::ranges::any_of(contacts[parent], [&](Vec2 point) {
    return Distance(point, root.at) < kRootGrip * root.radius;
  });

  if (owner < index ? !CrossesAir(claims, index, part.joints)
                    : in_reach && owner != kUnclaimed) {
    return;
  }
  root.at = MeetingPlace(contacts[parent], root);
  // The new root may be past the old knee.
  if (part.joints.size() > 2 &&
      Distance(root.at, part.joints[2].at) <
          1.2F * Distance(part.joints[1].at, part.joints[2].at)) {
    part.joints[1].at = Lerp(root.at, part.joints[2].at, 0.5F);
  }
}

// Behind its parent, a limb's hidden root can be restored. Returns whether any
// part moved, which voids the claims.
bool TuckUnder(const Claims& claims, Rig& rig) {
  std::vector<std::string> tucked;
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    const Part& part = rig.parts[index];
    const int parent = IndexOfPart(rig, part.parent);
    const auto is_parents = [&](float radii) {
      return OwnerAt(
                 claims,
                 JointAlong(part.joints, radii * part.joints[0].radius).at) ==
             parent;
    };
    if (Swings(part.kind) && index < parent && is_parents(0) &&
        is_parents(0.5F)) {
      tucked.push_back(part.name);
    }
  }
  for (const std::string& name : tucked | std::views::reverse) {
    MoveBehindParent(IndexOfPart(rig, name), rig);
  }
  return !tucked.empty();
}

}  // namespace

Claims SettleClaims(const Paintwork& paint, Rig& rig) {
  Claims claims = ClaimByMaterials(paint, rig);
  if (TuckUnder(claims, rig)) claims = ClaimByMaterials(paint, rig);
  if (PlaceLostArm(claims, rig)) claims = ClaimByMaterials(paint, rig);
  const Claims seen = SeenClaims(paint, claims);
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    if (rig.parts[index].kind != LimbKind::kBody) {
      AttachPart(seen, index, rig);
    }
  }
  return claims;
}

float ShareShown(const Claims& claims, const Rig& rig, int index) {
  constexpr int kSamples = 20;
  const Part& part = rig.parts[index];
  if (part.hidden) return 0;
  const int parent = IndexOfPart(rig, part.parent);
  int shown = 0;
  for (int i = 0; i < kSamples; ++i) {
    const float distance =
        ChainLength(part.joints) * (static_cast<float>(i) + 0.5F) / kSamples;
    if (OwnerAt(claims, JointAlong(part.joints, distance).at) != parent) {
      ++shown;
    }
  }
  return static_cast<float>(shown) / kSamples;
}

}  // namespace gambol
