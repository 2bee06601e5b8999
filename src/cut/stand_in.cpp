#include "cut/stand_in.h"

#include "cut/capsules.h"

namespace gambol {
namespace {

// Of the longer leg: how short the other is at most, and how high its foot.
constexpr float kTooShort = 0.8F;
constexpr float kKickedUp = 0.35F;
constexpr float kNoLeg = 0.5F;  // Any shorter, and the real leg was missed.

float LengthToAnkle(const Part& leg) {
  return ChainLength(
      Chain(leg.joints).first(std::min<std::size_t>(leg.joints.size(), 3)));
}

void Swap(int a, int b, Rig& rig, Claims& claims) {
  std::swap(rig.parts[a], rig.parts[b]);
  const Mask first = claims == a;
  claims.setTo(a, claims == b);
  claims.setTo(b, first);
}

}  // namespace

Mask StandInForShortLeg(Rig& rig, Claims& claims) {
  std::vector<int> legs;
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    const Part& part = rig.parts[index];
    if (part.kind != LimbKind::kLeg) continue;
    if (part.hidden || part.paint || !part.copy_of.empty()) return {};
    legs.push_back(index);
  }
  if (legs.size() != 2 || SeenEndOn(rig.view) || rig.view == View::kTop) {
    return {};
  }
  const auto [shorter, longer] = std::ranges::minmax(
      legs, {}, [&](int leg) { return LengthToAnkle(rig.parts[leg]); });
  const float length = LengthToAnkle(rig.parts[longer]);
  const int body = IndexOfPart(rig, "");
  // The copy is in shadow, so it has to go behind without passing the body.
  if (LengthToAnkle(rig.parts[shorter]) > kTooShort * length ||
      LengthToAnkle(rig.parts[shorter]) < kNoLeg * length ||
      FootOf(rig.parts[longer]).y - FootOf(rig.parts[shorter]).y <
          kKickedUp * length ||
      (shorter < body && body < longer)) {
    return {};
  }
  if (shorter < longer) Swap(shorter, longer, rig, claims);
  Part& model = rig.parts[legs[0]];
  Part& copy = rig.parts[legs[1]];
  const float apart = copy.joints[0].at.x - model.joints[0].at.x;
  model.side = Side::kNear;
  copy = {.name = copy.name,
          .kind = LimbKind::kLeg,
          .side = Side::kFar,
          .parent = model.parent,
          .joints = model.joints,
          .copy_of = model.name};
  for (Joint& joint : copy.joints) joint.at.x += apart;
  return claims == legs[1];
}

}  // namespace gambol
