#include "rig/regions.h"

namespace gambol {
namespace {

// Visits the painted cells within `reach` cells of one.
template <class Visit>
void ForEachNeighbour(const Perception& perception, int cell, int reach,
                      Visit visit) {
  const cv::Point middle = PixelAt(perception.cells[cell].at / kCellSide);
  const cv::Rect near = cv::Rect(middle.x - reach, middle.y - reach,
                                 2 * reach + 1, 2 * reach + 1) &
                        cv::Rect({}, perception.index.size());
  for (int y = near.y; y < near.br().y; ++y) {
    for (const int other :
         std::span(perception.index[y] + near.x, near.width)) {
      if (other >= 0) visit(other);
    }
  }
}

// The `open` cells that can be reached from `first`, nearest first. Closes
// them.
std::vector<int> Flood(const Perception& perception, int first, int reach,
                       std::vector<bool>& open) {
  std::vector<int> reached{first};
  open[first] = false;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    ForEachNeighbour(perception, reached[next], reach, [&](int other) {
      if (open[other]) reached.push_back(other);
      open[other] = false;
    });
  }
  return reached;
}

// The steps to each of the part's cells from those that join it to the figure.
std::vector<int> StepsFromRoot(const Perception& perception,
                               const Candidate& part, std::vector<int>& steps) {
  std::vector<bool> own(perception.cells.size());
  for (const int cell : part.cells) own[cell] = true;
  const auto from_root = [&](int cell) {
    bool joins = false;
    ForEachNeighbour(perception, cell, 1,
                     [&](int other) { joins = joins || !own[other]; });
    constexpr float kUnjoinedPenalty = 1e3F;
    return Distance(perception.cells[cell].at, part.joints[0].at) +
           (joins ? 0 : kUnjoinedPenalty);
  };
  const float nearest = from_root(std::ranges::min(part.cells, {}, from_root));
  std::vector<int> order;
  std::ranges::copy_if(part.cells, std::back_inserter(order), [&](int cell) {
    return from_root(cell) <= nearest + part.joints[0].radius;
  });
  for (const int cell : order) own[cell] = false;
  for (std::size_t next = 0; next < order.size(); ++next) {
    ForEachNeighbour(perception, order[next], 1, [&](int other) {
      if (!own[other]) return;
      own[other] = false;
      steps[other] = steps[order[next]] + 1;
      order.push_back(other);
    });
  }
  return order;
}

}  // namespace

std::vector<Candidate> FindRegions(const Perception& perception, LimbKind kind,
                                   std::span<const Candidate> taken) {
  std::vector<bool> open;
  for (const Opinion& cell : perception.cells)
    open.push_back(cell.Chance(kind) == std::ranges::max(cell.kinds));
  for (const Candidate& part : taken) {
    for (const int cell : part.cells) open[cell] = false;
  }
  std::vector<Candidate> found;
  for (int first = 0; first < std::ssize(open); ++first) {
    if (!open[first]) continue;
    Candidate& part = found.emplace_back(
        Candidate{.kind = kind, .cells = Flood(perception, first, 1, open)});
    Tally(perception, part,
          [&](const Opinion& cell) { return cell.Chance(kind); });
    part.end = part.joints[3].at;
  }
  std::ranges::sort(found, {}, [](const Candidate& part) {
    return std::pair(-std::ssize(part.cells), part.cells[0]);
  });
  return found;
}

void FollowRegion(const Perception& perception, Candidate& part) {
  std::vector<int> steps(perception.cells.size());
  const std::vector<int> order = StepsFromRoot(perception, part, steps);
  const int length = steps[order.back()];
  if (length < kJoints - 1) return;
  for (int joint = 0; joint < kJoints; ++joint) {
    const int step = (joint * length + 1) / (kJoints - 1);
    Vec2 sum;
    float count = 0;
    for (const int cell : order) {
      if (steps[cell] != step) continue;
      sum += perception.cells[cell].at;
      ++count;
    }
    part.joints[joint] = {sum / count, count * kCellSide * 0.45F};
    part.errors[joint] = kCellSide / 2.0F;
  }
  part.end = part.joints[3].at;
}

}  // namespace gambol
