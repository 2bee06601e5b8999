#include "rig/perception.h"

#include "core/parallel.h"
#include "image/orientation.h"
#include "rig/weights.h"

namespace gambol {
namespace {

struct Viewpoint {
  double zoom = 1;
  bool mirrored = false;
  // Its share of the say on facing, which lies in small things like a face.
  float facing_say = 0;
};

// The network's mistakes from one of these are seldom those from another.
constexpr std::array<Viewpoint, 6> kViewpoints{{{1, false, 0.15F},
                                                {1, true, 0.15F},
                                                {1.25, false, 0.35F},
                                                {0.8, true, 0},
                                                {0.88, false, 0},
                                                {1.14, true, 0.35F}}};

// A picture unlike any figure can draw absurd radii and errors from it.
float FromLog(float logarithm) {
  constexpr float kWildest = 3;
  return std::exp(std::clamp(logarithm, -kWildest, kWildest));
}

// The network's outputs from one viewpoint.
struct Look {
  cv::Mat1i index;
  cv::Mat1f cells;
  cv::Mat1f figure;  // One row.
  // A point of the Shape being read is here at point * scale + shift, by axes.
  Vec2 scale;
  Vec2 shift;

  [[nodiscard]] Vec2 Into(Vec2 point) const {
    return Vec2{point.x * scale.x, point.y * scale.y} + shift;
  }
  [[nodiscard]] Vec2 OutOf(Vec2 point) const {
    return {(point.x - shift.x) / scale.x, (point.y - shift.y) / scale.y};
  }
};

Shape Mirrored(const Shape& shape) {
  Shape mirrored{.bounds = shape.bounds};
  mirrored.bounds.x = shape.mask.cols - shape.bounds.br().x;
  mirrored.picture = Flipped(shape.picture);
  mirrored.mask = Flipped(shape.mask);
  mirrored.depth = Flipped(shape.depth);
  return mirrored;
}

Look LookFrom(const Viewpoint& viewpoint, const PaintSample& sample,
              const Shape& base) {
  const Shape shape =
      viewpoint.zoom == 1 ? base : ShapeOf(sample, viewpoint.zoom);
  const CellGrid grid = CellsOf(viewpoint.mirrored ? Mirrored(shape) : shape);
  const Matrices activity = RunNetwork(FittedWeights(), grid);
  Look look{.index = grid.levels[0].index,
            .cells = activity[kCellLayer],
            .scale = Vec2{1, 1} * (shape.scale / base.scale),
            .shift = shape.FromPicture(base.ToPicture({}))};
  cv::reduce(activity[kFigureLayer], look.figure, 0, cv::REDUCE_AVG);
  if (viewpoint.mirrored) {
    look.scale.x = -look.scale.x;
    look.shift.x = shape.mask.cols - look.shift.x;
    float* facings = look.figure[0] + figure_output::kFacing;
    std::swap(facings[static_cast<int>(Facing::kLeft)],
              facings[static_cast<int>(Facing::kRight)]);
  }
  return look;
}

// One look's answer for a cell.
struct Answer {
  const Look* look;
  cv::Point cell;
  const float* row;
};

void TakeVotes(std::span<const Answer> answers, int joint, Opinion& opinion) {
  const int column = cell_output::kVotes + joint * cell_output::kVoteSize;
  std::array<Vec2, kViewpoints.size()> places;
  std::array<float, kViewpoints.size()> weights{};
  Joint sum;
  float total = 0;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const auto& [look, cell, row] = answers[index];
    const float* vote = row + column;
    places[index] =
        look->OutOf(OriginOfVotes(cell) + Vec2{vote[0], vote[1]} * kOffsetUnit);
    // The look that expects the smaller error has the greater say.
    weights[index] = std::pow(look->scale.y / FromLog(vote[3]), 2.0F);
    sum.at += places[index] * weights[index];
    sum.radius +=
        kRadiusUnit * FromLog(vote[2]) / look->scale.y * weights[index];
    total += weights[index];
  }
  opinion.votes[joint] = {sum.at / total, sum.radius / total};
  opinion.errors[joint] = kErrorUnit * std::sqrt(answers.size() / total);
  for (std::size_t index = 0; index < answers.size(); ++index) {
    opinion.errors[joint] += Distance(places[index], opinion.votes[joint].at) *
                             weights[index] / total / 2;
  }
}

Opinion OpinionAt(Vec2 at, std::span<const Look> looks,
                  std::vector<Answer>& answers) {
  namespace out = cell_output;
  answers.clear();
  for (const Look& look : looks) {
    const cv::Point cell = PixelAt(look.Into(at) / kCellSide);
    if (cv::Rect({}, look.index.size()).contains(cell) &&
        look.index(cell) >= 0) {
      answers.push_back({&look, cell, look.cells[look.index(cell)]});
    }
  }
  const auto mean = [&](int column) {
    float total = 0;
    for (const Answer& answer : answers) total += answer.row[column];
    return total / answers.size();
  };
  Opinion opinion{.at = at,
                  .far = Sigmoid(mean(out::kFar)),
                  .over_body = Sigmoid(mean(out::kOverBody)),
                  .pointed = Sigmoid(mean(out::kPointed)),
                  .end = Sigmoid(mean(out::kEnd)),
                  .eye = Sigmoid(mean(out::kEye)),
                  .eye_radius = kRadiusUnit * FromLog(mean(out::kEyeRadius))};
  for (int kind = 0; kind < out::kKinds; ++kind) {
    opinion.kinds[kind] = mean(out::kKind + kind);
  }
  Softmax(opinion.kinds);
  for (int joint = 0; joint < kJoints; ++joint) {
    TakeVotes(answers, joint, opinion);
  }
  return opinion;
}

// A view from above is rare, and a false one ruins every move. It needs a clear
// lead, and either an insect's many feet or a lizard's tail.
float FromAbove(const Perception& perception) {
  constexpr int kManyFeet = 5;
  float kin = 0;
  for (const float chance :
       std::span(perception.foot_counts).subspan(kManyFeet)) {
    kin += chance;
  }
  for (const Opinion& cell : perception.cells) {
    kin = std::max(kin, cell.Chance(LimbKind::kTail));
  }
  return SmoothStep(0.4F, 0.9F, perception.views.back()) *
         SmoothStep(0.15F, 0.4F, kin);
}

Perception PerceiveFrom(std::span<const Viewpoint> viewpoints,
                        const PaintSample& sample, const Shape& shape) {
  std::vector<Look> looks(viewpoints.size());
  ParallelFor(looks.size(), [&](int index) {
    looks[index] = LookFrom(viewpoints[index], sample, shape);
  });

  Perception perception{.index = looks[0].index,
                        .cells = std::vector<Opinion>(looks[0].cells.rows)};
  ParallelFor(perception.index.rows, [&](int y) {
    std::vector<Answer> answers;
    for (int x = 0; x < perception.index.cols; ++x) {
      const int cell = perception.index(y, x);
      if (cell >= 0) {
        perception.cells[cell] =
            OpinionAt(MiddleOfCell({x, y}), looks, answers);
      }
    }
  });
  const auto take = [&](int first, std::span<float> chances) {
    for (std::size_t index = 0; index < chances.size(); ++index) {
      for (std::size_t look = 0; look < looks.size(); ++look) {
        chances[index] +=
            looks[look].figure[0][first + index] *
            (first == figure_output::kFacing ? viewpoints[look].facing_say
                                             : 1.0F / looks.size());
      }
    }
    Softmax(chances);
  };
  take(figure_output::kFacing, perception.facings);
  take(figure_output::kView, perception.views);
  take(figure_output::kFeet, perception.foot_counts);
  perception.from_above = FromAbove(perception);
  return perception;
}

}  // namespace

Perception Perceive(const PaintSample& sample, const Shape& shape) {
  return PerceiveFrom(kViewpoints, sample, shape);
}

Perception Glance(const PaintSample& sample, const Shape& shape) {
  return PerceiveFrom(std::span(kViewpoints).first(2), sample, shape);
}

}  // namespace gambol
