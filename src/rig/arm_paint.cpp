#include "rig/arm_paint.h"

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

// Pixels. Chances spread about this far through flat colour.
constexpr float kSpread = 10;
// Levels between neighbouring pixels that hinder it as much as one pixel does.
constexpr float kEdgeLevels = 1.5F;
// Levels. Paint this near the face's colour is skin.
constexpr double kSkinTolerance = 22;
// Of the body. If more is skin, then skin does not mark a hand.
constexpr double kBareShare = 0.3;
constexpr float kHandChance = 0.85F;
// Paint with more chance than this is worth covering.
constexpr float kWorthCovering = 0.42F;
// Pixels between the points at which the cover is measured.
constexpr int kSampleStep = 2;
// Pixels of cover that a joint must gain to move by its expected error.
constexpr float kStiffness = 5;

cv::Mat1f ChanceMap(const Shape& shape, const Perception& perception,
                    LimbKind kind) {
  cv::Mat1f chances(perception.index.size(), 0.0F);
  for (const Opinion& cell : perception.cells) {
    chances(PixelAt(cell.at / kCellSide)) = cell.Chance(kind);
  }
  cv::resize(chances, chances, shape.mask.size(), 0, 0, cv::INTER_NEAREST);
  return chances;
}

// One pass each way of the domain transform (Gastal and Oliveira 2011).
void SmoothRows(const Picture& picture, cv::Mat1f& values) {
  std::vector<float> holds(values.cols);
  for (int y = 0; y < values.rows; ++y) {
    float* row = values[y];
    for (int x = 1; x < values.cols; ++x) {
      int gap = 0;
      for (int channel = 0; channel < 4; ++channel) {
        gap = std::max(
            gap, std::abs(picture(y, x)[channel] - picture(y, x - 1)[channel]));
      }
      holds[x] = picture(y, x)[kAlpha] == 0
                     ? 0
                     : std::exp(-(1 + gap / kEdgeLevels) / kSpread);
      row[x] += holds[x] * (row[x - 1] - row[x]);
    }
    for (int x = values.cols - 1; x > 0; --x) {
      row[x - 1] += holds[x] * (row[x] - row[x - 1]);
    }
  }
}

// The paint that has the commonest warm colour of the face.
Mask SkinOf(const Shape& shape, const Joint& skull) {
  std::vector<cv::Vec4f> colours;
  for (int sample = 0; sample < 64; ++sample) {
    // A sunflower's spiral covers a disc evenly.
    const Vec2 at =
        skull.at +
        Rotated({skull.radius * std::sqrt(sample / 64.0F), 0}, sample * 2.4F);
    if (shape.DepthAt(at) == 0) continue;
    const cv::Vec4f colour = shape.picture(PixelAt(at));
    if (colour[0] > std::max(colour[1], colour[2]) + kSkinTolerance) {
      colours.push_back(colour);
    }
  }
  Mask skin = Mask::zeros(shape.mask.size());
  if (colours.empty()) return skin;
  const cv::Scalar face(
      std::ranges::max(colours, {}, [&](const cv::Vec4f& colour) {
        return std::ranges::count_if(colours, [&](const cv::Vec4f& other) {
          return cv::norm(other - colour) < kSkinTolerance;
        });
      }));
  cv::inRange(shape.picture, face - cv::Scalar::all(kSkinTolerance),
              face + cv::Scalar::all(kSkinTolerance), skin);
  cv::morphologyEx(skin, skin, cv::MORPH_OPEN,
                   Mask(3, 3, 1));  // Drops trim and specks.
  return skin;
}

struct Sample {
  Vec2 at;
  float worth = 0;
};

using Bones = std::array<Joint, 3>;  // Shoulder, elbow, hand.

Bones BonesOf(const Candidate& arm) {
  return {arm.joints[0], arm.joints[1], arm.joints[3]};
}

std::vector<Sample> SamplesNear(const cv::Mat1f& paint,
                                std::span<const Candidate> rivals,
                                const Bones& bones) {
  const float reach =
      std::max(Distance(bones[1].at, bones[2].at), 3 * bones[1].radius);
  std::vector<Sample> samples;
  for (int y = 0; y < paint.rows; y += kSampleStep) {
    for (int x = 0; x < paint.cols; x += kSampleStep) {
      const Vec2 at = CentreOf({x, y});
      if (DistanceToCapsules(bones, at) > reach) continue;
      const bool taken =
          std::ranges::any_of(rivals, [&](const Candidate& rival) {
            return DistanceToCapsules(BonesOf(rival), at) < 0;
          });
      samples.push_back({at, ((taken ? 0 : paint(y, x)) - kWorthCovering) *
                                 kSampleStep * kSampleStep});
    }
  }
  return samples;
}

// The worth of the samples under the bones, and their number.
cv::Vec2f Cover(std::span<const Sample> samples, const Bones& bones) {
  cv::Rect2f box;
  for (const Joint& joint : bones) {
    box |= cv::Rect2f(joint.at.x - joint.radius, joint.at.y - joint.radius,
                      2 * joint.radius, 2 * joint.radius);
  }
  cv::Vec2f cover;
  for (const Sample& sample : samples) {
    if (box.contains({sample.at.x, sample.at.y}) &&
        DistanceToCapsules(bones, sample.at) < 0) {
      cover += cv::Vec2f(sample.worth, 1);
    }
  }
  return cover;
}

float Strain(const Candidate& arm, const Bones& bones) {
  const Bones voted = BonesOf(arm);
  const std::array errors{arm.errors[0], arm.errors[1], 2 * arm.errors[3]};
  float strain = 0;
  for (std::size_t joint = 0; joint < bones.size(); ++joint) {
    const float moved =
        Distance(bones[joint].at, voted[joint].at) / errors[joint];
    const float swollen =
        std::pow(5 * std::log(bones[joint].radius / voted[joint].radius), 2);
    strain += moved * moved + swollen * (1 + swollen / 4);
  }
  return kStiffness * strain;
}

}  // namespace

cv::Mat1f ArmPaint(const Shape& shape, const Perception& perception,
                   const std::optional<Candidate>& head) {
  cv::Mat1f paint = ChanceMap(shape, perception, LimbKind::kArm);
  if (head) {
    const cv::Mat1f body = ChanceMap(shape, perception, LimbKind::kBody);
    const Mask skin = SkinOf(shape, head->joints[3]);
    if (cv::mean(skin, body > 0.5)[0] < 255 * kBareShare) {
      paint.setTo(kHandChance,
                  skin & (paint + body > 0.6) & (paint < kHandChance));
    }
  }
  Picture turned;
  cv::transpose(shape.picture, turned);
  for (const Picture& picture :
       {shape.picture, turned, shape.picture, turned}) {
    SmoothRows(picture, paint);
    paint = cv::Mat1f(paint.t());
  }
  return paint.setTo(0, ~shape.mask);
}

void FitArmToPaint(const cv::Mat1f& paint, std::span<const Candidate> rivals,
                   Candidate& arm) {
  Bones bones = BonesOf(arm);
  const std::vector<Sample> samples = SamplesNear(paint, rivals, bones);
  float best = Cover(samples, bones)[0];
  const auto attempt = [&](const Bones& tried) {
    const float score = Cover(samples, tried)[0] - Strain(arm, tried);
    if (score <= best) return;
    best = score;
    bones = tried;
  };
  // The hand may be far from where it was guessed, so swing the forearm about.
  const Bones voted = bones;
  for (const float stretch : {1.0F, 1.4F, 1.8F}) {
    for (int turn = -4; turn <= 4; ++turn) {
      const Vec2 hand =
          voted[1].at +
          Rotated(voted[2].at - voted[1].at, Radians(15) * turn) * stretch;
      attempt({voted[0], voted[1], {hand, voted[2].radius}});
    }
  }
  for (const float step : {8.0F, 5.0F, 4.0F, 3.0F, 1.5F}) {
    for (int move = 0; move < 18; ++move) {
      // Hand first; each joint goes right, left, down, up, wider and narrower.
      Bones tried = bones;
      Joint& joint = tried[2 - move / 6];
      const float by = move % 2 == 0 ? step : -step;
      const int way = move % 6 / 2;
      joint = {joint.at + Vec2{way == 0 ? by : 0, way == 1 ? by : 0},
               joint.radius * std::exp(way == 2 ? by / 24 : 0)};
      attempt(tried);
    }
  }
  const cv::Vec2f cover = Cover(samples, bones);
  arm.certainty = kWorthCovering + cover[0] / (std::max(cover[1], 1.0F) *
                                               kSampleStep * kSampleStep);
  arm.joints = {bones[0],
                bones[1],
                {Lerp(bones[1].at, bones[2].at, 0.75F), bones[2].radius},
                bones[2]};
  arm.errors.fill(1);
  arm.end = bones[2].at;
}

float Distinctness(const Shape& shape, const Candidate& arm) {
  constexpr float kOutside = 1.7F;  // Radii: past any outline.
  constexpr int kOtherColour = 45;  // Levels.
  const Joint& elbow = arm.joints[1];
  const Joint& hand = arm.joints[3];
  const Vec2 along = Normalized(hand.at - elbow.at);
  int distinct = 0;
  int tried = 0;
  const auto compare = [&](Vec2 inside, float radius, float turn) {
    const Vec2 outside =
        inside + Rotated(along, turn) * (kOutside * radius + 1);
    ++tried;
    if (shape.DepthAt(outside) == 0 ||
        cv::norm(
            cv::Vec4i(shape.picture(PixelAt(outside))) -
                cv::Vec4i(shape.picture(PixelAt(shape.NearestPaint(inside)))),
            cv::NORM_INF) > kOtherColour) {
      ++distinct;
    }
  };
  for (const float t : {0.3F, 0.45F, 0.6F, 0.75F, 0.9F}) {
    for (const float turn : {-kPi / 2, kPi / 2}) {
      compare(Lerp(elbow.at, hand.at, t),
              std::lerp(elbow.radius, hand.radius, t), turn);
    }
  }
  for (const float turn : {-1.2F, -0.6F, 0.0F, 0.6F, 1.2F}) {
    compare(hand.at, hand.radius, turn);
  }
  return static_cast<float>(distinct) / static_cast<float>(tried);
}

}  // namespace gambol
