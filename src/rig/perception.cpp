#include "rig/perception.h"

#include "core/parallel.h"
#include "rig/weights.h"

namespace gambol {
namespace {

// The network's outputs for one way of looking at the figure.
struct Look {
  CellLevel level;
  cv::Mat1f cells;
  cv::Mat1f figure;  // One row.
};

Look LookAt(const Shape& shape) {
  CellGrid grid = CellsOf(shape);
  const Matrices activity = RunNetwork(FittedWeights(), grid);
  Look look{.level = std::move(grid.levels[0]), .cells = activity[kCellLayer]};
  cv::reduce(activity[kFigureLayer], look.figure, 0, cv::REDUCE_AVG);
  return look;
}

Shape Mirrored(const Shape& shape) {
  Shape mirrored{.bounds = shape.bounds};
  mirrored.bounds.x = shape.mask.cols - shape.bounds.br().x;
  cv::flip(shape.picture, mirrored.picture, 1);
  cv::flip(shape.mask, mirrored.mask, 1);
  cv::flip(shape.depth, mirrored.depth, 1);
  return mirrored;
}

Opinion OpinionOf(cv::Point cell, const Look& plain, const Look& mirrored) {
  namespace out = cell_output;
  const cv::Point opposite(plain.level.index.cols - 1 - cell.x, cell.y);
  const float* first = plain.cells[plain.level.index(cell)];
  const float* second = mirrored.cells[mirrored.level.index(opposite)];
  const auto mean = [&](int column) {
    return (first[column] + second[column]) / 2;
  };
  Opinion opinion{.at = MiddleOfCell(cell),
                  .far = Sigmoid(mean(out::kFar)),
                  .over_body = Sigmoid(mean(out::kOverBody)),
                  .pointed = Sigmoid(mean(out::kPointed)),
                  .end = Sigmoid(mean(out::kEnd))};
  for (int kind = 0; kind < out::kKinds; ++kind)
    opinion.kinds[kind] = mean(out::kKind + kind);
  Softmax(opinion.kinds);
  for (int joint = 0; joint < kJoints; ++joint) {
    const int column = out::kVotes + joint * out::kVoteSize;
    const Vec2 one = OriginOfVotes(cell) +
                     Vec2{first[column], first[column + 1]} * kOffsetUnit;
    Vec2 other = OriginOfVotes(opposite) +
                 Vec2{second[column], second[column + 1]} * kOffsetUnit;
    other.x = plain.level.index.cols * kCellSide - other.x;
    // The look that expects the smaller error has the greater say.
    const float share = Sigmoid(2 * (first[column + 3] - second[column + 3]));
    opinion.votes[joint] = {Lerp(one, other, share),
                            kRadiusUnit * std::exp(mean(column + 2))};
    opinion.errors[joint] =
        kErrorUnit * std::exp(mean(column + 3)) + Distance(one, other) / 4;
  }
  return opinion;
}

}  // namespace

Perception Perceive(const Shape& shape) {
  namespace out = figure_output;
  std::array<Look, 2> looks;
  ParallelFor(2, [&](int index) {
    looks[index] = LookAt(index == 0 ? shape : Mirrored(shape));
  });
  auto& [plain, mirrored] = looks;

  Perception perception;
  for (const cv::Point cell : plain.level.cells) {
    perception.cells.push_back(OpinionOf(cell, plain, mirrored));
  }
  std::swap(mirrored.figure(out::kFacing + static_cast<int>(Facing::kLeft)),
            mirrored.figure(out::kFacing + static_cast<int>(Facing::kRight)));
  const cv::Mat1f logits = (plain.figure + mirrored.figure) / 2;
  const auto take = [&](int first, std::span<float> chances) {
    std::copy_n(logits[0] + first, chances.size(), chances.begin());
    Softmax(chances);
  };
  take(out::kFacing, perception.facings);
  take(out::kView, perception.views);
  take(out::kFeet, perception.foot_counts);
  return perception;
}

}  // namespace gambol
