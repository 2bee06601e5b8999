#include "fit_rig/lesson.h"

#include "image/pieces.h"
#include "rig/outputs.h"
#include "support/figures/dice.h"

namespace gambol::figures {
namespace {

enum Loss : std::uint8_t {
  kKind,
  kPlace,
  kEnd,
  kOther,
  kEye,
  kFacing,
  kView,
  kFeet
};

// How much each LimbKind matters. Legs carry the animation.
constexpr std::array kImportance{1.0F, 1.0F, 1.5F, 1.5F,
                                 0.8F, 0.6F, 0.6F, 1.0F};
// Pixels. Cells much farther than this from a joint need not place it well.
constexpr float kVotingRange = 24;
constexpr float kFaintestPeak = 0.4F;  // Of EndNearness(), that is raised to 1.

// The commonest owner of a cell's painted pixels.
int OwnerOf(cv::Point cell, const Shape& shape, const KnownFigure& figure) {
  std::array<std::uint8_t, kNoPart + 1> counts{};
  int best = kNoPart;
  for (int index = 0; index < kCellSide * kCellSide; ++index) {
    const cv::Point pixel =
        cell * kCellSide + cv::Point(index % kCellSide, index / kCellSide);
    const cv::Point source =
        PixelAt(CentreOf(pixel) / shape.scale - shape.shift);
    if (!cv::Rect({}, figure.owner.size()).contains(source) ||
        figure.picture(source)[kAlpha] == 0) {
      continue;
    }
    const int owner = figure.owner(source);
    if (++counts[owner] > counts[best]) best = owner;
  }
  return counts[best] > 0 ? best : -1;
}

// Each of these adds to `slope` and returns the weighted loss.

float MarkChoice(const float* logits, int count, int right, float weight,
                 float* slope) {
  std::copy_n(logits, count, slope);
  Softmax({slope, static_cast<std::size_t>(count)});
  const float loss = -std::log(slope[right] + 1e-9F);
  slope[right] -= 1;
  for (int index = 0; index < count; ++index) slope[index] *= weight;
  return loss * weight;
}

float MarkChance(float logit, float right, float weight, float& slope) {
  const float miss = Sigmoid(logit) - right;
  slope = weight * miss;
  return weight * miss * miss;
}

float MarkNumber(float value, float right, float weight, float& slope) {
  slope = weight * std::clamp((value - right) * 5, -1.0F, 1.0F);
  return weight * std::abs(value - right);
}

void MarkVotes(cv::Point cell, const KnownPart& part, float weight,
               const float* answer, float* slope, Losses& losses) {
  for (const Joint& joint : part.joints) {
    const float nearness =
        kVotingRange /
        (kVotingRange / 2 + Distance(MiddleOfCell(cell), joint.at));
    const Vec2 miss = Vec2{answer[0], answer[1]} -
                      (joint.at - OriginOfVotes(cell)) / kOffsetUnit;
    const float pull = weight * nearness * 0.8F;
    const Vec2 way = miss / (Length(miss) + 0.03F);
    slope[0] = pull * way.x;
    slope[1] = pull * way.y;
    losses[kPlace] += pull * Length(miss);
    losses[kOther] +=
        MarkNumber(answer[2],
                   std::log(std::max(joint.radius, 1.0F) / kRadiusUnit),
                   pull * 0.25F, slope[2]) +
        MarkNumber(answer[3],
                   std::log((Length(miss) * kOffsetUnit + 1) / kErrorUnit),
                   weight * 0.06F, slope[3]);
    answer += cell_output::kVoteSize;
    slope += cell_output::kVoteSize;
  }
}

float Bell(float away) { return std::exp(-away * away / 2); }

// 1 at the end of a part, fading to 0 about a radius away.
float EndNearness(cv::Point cell, const KnownPart& part) {
  if (!part.end_shows || part.kind == LimbKind::kBody) return 0;
  const bool foot = part.kind == LimbKind::kLeg && !part.pointed;
  const Vec2 end = Lerp(part.joints[2].at, part.joints[3].at, foot ? 0.5F : 1);
  const float reach = std::max(5.0F, part.joints[foot ? 2 : 3].radius * 0.8F);
  return Bell(Distance(MiddleOfCell(cell), end) / reach);
}

// EndNearness() of each cell, raised so that an end which is half hidden
// peaks as high as one in full view.
std::vector<float> EndTargets(const Lesson& lesson) {
  std::vector<float> targets(lesson.owners.size());
  std::vector<float> peaks(lesson.parts.size(), kFaintestPeak);
  for (const bool raising : {false, true}) {
    for (std::size_t row = 0; row < targets.size(); ++row) {
      const int owner = lesson.owners[row];
      if (owner < 0 || owner == kNoPart) continue;
      if (raising) {
        targets[row] /= peaks[owner];
      } else {
        targets[row] =
            EndNearness(lesson.cells.levels[0].cells[row], lesson.parts[owner]);
        peaks[owner] = std::max(peaks[owner], targets[row]);
      }
    }
  }
  return targets;
}

void MarkCells(const Lesson& lesson, const cv::Mat1f& answers,
               cv::Mat1f& slopes, Losses& losses) {
  namespace out = cell_output;
  std::array<float, kNoPart + 1> sizes{};
  for (const int owner : lesson.owners) {
    if (owner >= 0) ++sizes[owner];
  }
  const std::vector<float> ends = EndTargets(lesson);
  const bool sided =
      lesson.view == View::kSide || lesson.view == View::kThreeQuarter;
  for (int row = 0; row < answers.rows; ++row) {
    const int owner = lesson.owners[row];
    if (owner < 0) continue;
    const float* answer = answers[row];
    float* slope = slopes[row];
    // A thin limb has few cells, so each of them counts for more.
    float weight = 1 / (100 * std::sqrt(sizes[owner] + 20));
    if (owner == kNoPart) {
      losses[kKind] +=
          MarkChoice(answer, out::kKinds, out::kStray, weight, slope);
      continue;
    }
    const KnownPart& part = lesson.parts[owner];
    const cv::Point cell = lesson.cells.levels[0].cells[row];
    losses[kKind] +=
        MarkChoice(answer, out::kKinds, static_cast<int>(part.kind),
                   weight * 1.4F + 0.0008F, slope);
    weight *= kImportance[static_cast<std::size_t>(part.kind)];
    MarkVotes(cell, part, weight, answer + out::kVotes, slope + out::kVotes,
              losses);
    losses[kEnd] +=
        MarkChance(answer[out::kEnd], ends[row], weight * 4, slope[out::kEnd]);
    const bool leg = part.kind == LimbKind::kLeg;
    if (!leg && part.kind != LimbKind::kArm) continue;
    losses[kOther] +=
        MarkChance(answer[out::kFar], part.side == Side::kFar ? 1 : 0,
                   sided ? weight * 0.6F : 0, slope[out::kFar]) +
        MarkChance(answer[out::kOverBody], part.over_body ? 1 : 0,
                   weight * 0.3F, slope[out::kOverBody]) +
        MarkChance(answer[out::kPointed], part.pointed ? 1 : 0,
                   leg ? weight * 0.2F : 0, slope[out::kPointed]);
  }
}

void MarkEyes(const Lesson& lesson, const cv::Mat1f& answers, cv::Mat1f& slopes,
              Losses& losses) {
  namespace out = cell_output;
  constexpr float kWeight = 0.004F;
  for (int row = 0; row < answers.rows; ++row) {
    const Vec2 at = MiddleOfCell(lesson.cells.levels[0].cells[row]);
    float nearness = 0;
    float radius = 1;
    for (const Joint& eye : lesson.eyes) {
      const float bell =
          Bell(Distance(at, eye.at) / std::max(3.0F, eye.radius * 0.6F));
      if (bell <= nearness) continue;
      nearness = bell;
      radius = eye.radius;
    }
    losses[kEye] +=
        MarkChance(answers(row, out::kEye), nearness, kWeight,
                   slopes(row, out::kEye)) +
        MarkNumber(answers(row, out::kEyeRadius),
                   std::log(radius / kRadiusUnit), kWeight * nearness / 2,
                   slopes(row, out::kEyeRadius));
  }
}

void MarkFigure(const Lesson& lesson, const cv::Mat1f& answers,
                cv::Mat1f& slopes, Losses& losses) {
  namespace out = figure_output;
  const auto feet = static_cast<int>(
      std::ranges::count_if(lesson.parts, [](const KnownPart& part) {
        return part.kind == LimbKind::kLeg && part.end_shows;
      }));
  const int view = std::min(static_cast<int>(lesson.view), out::kViews - 1);
  const float weight = 0.18F / answers.rows;
  for (int row = 0; row < answers.rows; ++row) {
    const auto mark = [&](int first, int count, int right, float share) {
      return MarkChoice(answers[row] + first, count, right, weight * share,
                        slopes[row] + first);
    };
    losses[kFacing] += mark(out::kFacing, out::kFacings,
                            static_cast<int>(lesson.facing), 1.5F);
    losses[kView] += mark(out::kView, out::kViews, view, 0.7F);
    losses[kFeet] += mark(out::kFeet, out::kFootCounts, feet, 1);
  }
}

}  // namespace

Lesson MakeLesson(std::uint32_t seed) {
  const KnownFigure figure = RandomFigure(seed);
  const Shape shape =
      ShapeOf(SampleOf(figure.picture), Dice(seed + 1).Scale(0.8F, 1.25F));
  Lesson lesson{.cells = CellsOf(shape),
                .parts = figure.parts,
                .facing = figure.facing,
                .view = figure.view};
  for (KnownPart& part : lesson.parts) {
    for (Joint& joint : part.joints) {
      joint = {shape.FromPicture(joint.at), joint.radius * shape.scale};
    }
  }
  for (const Piece& eye : FindPieces(figure.eyes)) {
    const Vec2 middle =
        Lerp(CornerOf(eye.box.tl()), CornerOf(eye.box.br()), 0.5F);
    lesson.eyes.push_back(
        {shape.FromPicture(middle), std::sqrt(eye.area / kPi) * shape.scale});
  }
  for (const cv::Point cell : lesson.cells.levels[0].cells) {
    lesson.owners.push_back(OwnerOf(cell, shape, figure));
  }
  return lesson;
}

Losses MarkAnswers(const Lesson& lesson, const Matrices& activity,
                   Matrices& slopes) {
  Losses losses;
  MarkCells(lesson, activity[kCellLayer], slopes[kCellLayer], losses);
  MarkEyes(lesson, activity[kCellLayer], slopes[kCellLayer], losses);
  MarkFigure(lesson, activity[kFigureLayer], slopes[kFigureLayer], losses);
  return losses;
}

}  // namespace gambol::figures
