#include "export/sway_rigger.h"

#include <fmt/format.h>

#include <optional>

#include "export/sway_bones.h"

namespace gambol {
namespace {

constexpr double kSamePlace = 0.5;  // Pixels.

bool IsSame(const SwayRegion& a, const SwayRegion& b) {
  return cv::norm(a.centre - b.centre) < kSamePlace &&
         cv::norm(cv::Point2d(a.radii - b.radii)) < kSamePlace &&
         a.flat == b.flat;
}

}  // namespace

SwayRigger::SwayRigger(const SpriteSet& set, const ExportPlane& plane)
    : set_(set), plane_(plane) {
  for (const SpriteMove& move : set.moves) {
    if (!regions_.empty()) break;
    for (const SwayTrack& track : move.sways) {
      regions_.push_back(track.region);
    }
  }
}

void SwayRigger::Refine(Puppet& puppet) const {
  for (const SwayRegion& region : regions_) {
    RefineUnder(plane_.Back(region), puppet);
  }
}

std::vector<SwayShare> SwayRigger::AddBones(const Puppet& puppet,
                                            const Picture& texture,
                                            float body_height,
                                            LinearSkin& skin) {
  std::vector<SwayShare> shares(puppet.vertices.size());
  for (const SwayRegion& region : regions_) {
    std::optional<SwayBone> sway =
        FitSwayBone(plane_.Back(region), puppet, texture, skin, body_height);
    bones_.push_back(sway ? static_cast<int>(skin.bones.size()) : kNoBone);
    if (!sway) continue;
    skin.bones.push_back(std::move(sway->bone));
    for (std::size_t i = 0; i < shares.size(); ++i) {
      if (sway->weights[i] > shares[i].weight) {
        shares[i] = {bones_.back(), sway->weights[i]};
      }
    }
  }
  return shares;
}

std::vector<std::string> SwayRigger::Key(LinearSkin& skin) const {
  std::vector<std::string> warnings;
  for (std::size_t first = 1; const SpriteMove& move : set_.moves) {
    bool lacking = move.warped;
    for (std::size_t i = 0; i < move.sways.size(); ++i) {
      if (i < bones_.size() && bones_[i] != kNoBone &&
          IsSame(move.sways[i].region, regions_[i])) {
        Shift(std::span(skin.bones[bones_[i]].poses).subspan(first),
              move.sways[i]);
      } else {
        lacking = true;
      }
    }
    first += move.animation.frame_count;
    if (!lacking) continue;
    warnings.push_back(fmt::format(
        "a rig has no bones for some sway or breath of {}, which only sprites "
        "show; in the cut file, give a plain \"sway\" region on a part that "
        "bends little, or list the part as \"loose\"",
        move.name));
  }
  return warnings;
}

void SwayRigger::Shift(std::span<BonePose> poses,
                       const SwayTrack& track) const {
  for (std::size_t i = 0; const cv::Point2f offset : track.offsets) {
    poses[i++].position += Vec2{offset.x, offset.y} / plane_.zoom;
  }
}

}  // namespace gambol
