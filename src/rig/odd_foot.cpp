#include "rig/odd_foot.h"

#include "image/box.h"
#include "rig/regions.h"

namespace gambol {
namespace {

// Levels between two feet's mean colours: up to the first they match, and from
// the second they do not.
constexpr float kSameColour = 16;
constexpr float kOtherColour = 40;
// A far foot is in shade, so brightness counts for this much of hue.
constexpr float kShadeWeight = 0.3F;
// With less evidence, a foot is too faint to vouch for another.
constexpr float kVouchingFoot = 0.25F;
constexpr float kOddShare = 0.35F;  // Of its evidence, that an odd foot keeps.
constexpr std::size_t kLeastHangingCells = 12;

// Brightness and two opposed hues.
cv::Vec3f ToneRound(const Shape& shape, Vec2 middle, int reach) {
  const cv::Rect box = Inflated({PixelAt(middle), cv::Size(1, 1)}, reach) &
                       cv::Rect({}, shape.mask.size());
  const cv::Vec4f mean = cv::mean(shape.picture(box), shape.mask(box));
  return {kShadeWeight * (mean[0] + 2 * mean[1] + mean[2]) / 4,
          (mean[0] - mean[2]) / 2, (2 * mean[1] - mean[0] - mean[2]) / 4};
}

cv::Vec3f ToneOf(const Shape& shape, const Candidate& foot) {
  return ToneRound(shape, shape.NearestPaint(foot.end),
                   cvCeil(std::max(foot.joints[2].radius, 1.0F * kCellSide)));
}

}  // namespace

void DoubtOddFeet(const Shape& shape, std::span<Candidate> feet) {
  std::vector<cv::Vec3f> tones;
  for (const Candidate& foot : feet) tones.push_back(ToneOf(shape, foot));
  std::vector<float> matches(feet.size());
  float best_pair = 0;
  for (std::size_t one = 0; one < feet.size(); ++one) {
    for (std::size_t other = 0; other < feet.size(); ++other) {
      if (other == one || feet[other].evidence < kVouchingFoot) continue;
      const auto gap = static_cast<float>(cv::norm(tones[one] - tones[other]));
      matches[one] = std::max(matches[one],
                              1 - SmoothStep(kSameColour, kOtherColour, gap));
    }
    if (feet[one].evidence >= kVouchingFoot) {
      best_pair = std::max(best_pair, matches[one]);
    }
  }
  for (std::size_t index = 0; index < feet.size(); ++index) {
    const float oddness = std::max(0.0F, best_pair - matches[index]);
    feet[index].odd = oddness > 0.5F && feet[index].evidence > 0.5F;
    feet[index].evidence *= std::lerp(1.0F, kOddShare, oddness);
  }
}

std::optional<Candidate> HangingPart(const Shape& shape,
                                     const Perception& perception,
                                     Candidate end) {
  const cv::Vec3f tone = ToneOf(shape, end);
  std::vector<bool> alike(perception.cells.size());
  for (const int cell : end.cells) {
    const Vec2 at = perception.cells[cell].at;
    alike[cell] =
        DistanceToCapsules(std::span(end.joints).first(2), at) > 0 &&
        cv::norm(ToneRound(shape, at, kCellSide / 2) - tone) < kSameColour;
  }
  const std::vector<std::vector<int>> patches = PatchesOf(perception, alike);
  if (patches.empty()) return std::nullopt;
  end.cells = std::ranges::max(patches, {}, &std::vector<int>::size);
  if (end.cells.size() < kLeastHangingCells) return std::nullopt;
  const Vec2 root = FarthestCell(perception, end, end.end);
  const float length = Distance(root, end.end);
  // Half its true one, so that it gets an outline and claims nothing beside.
  const float radius = end.cells.size() * kCellSide * kCellSide / length / 4;
  for (int joint = 0; joint < kJoints; ++joint) {
    end.joints[joint] = {Lerp(root, end.end, joint / (kJoints - 1.0F)), radius};
  }
  end.errors.fill(1);
  end.kind = LimbKind::kLoose;
  return end;
}

}  // namespace gambol
