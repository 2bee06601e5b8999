#include "rig/regions.h"

namespace gambol {
namespace {

// Visits the painted cells round one, and itself.
template <class Visit>
void ForEachNeighbour(const Perception& perception, int cell, Visit visit) {
  const cv::Point middle = PixelAt(perception.cells[cell].at / kCellSide);
  const cv::Rect near = cv::Rect(middle.x - 1, middle.y - 1, 3, 3) &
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
std::vector<int> Flood(const Perception& perception, int first,
                       std::vector<bool>& open) {
  std::vector<int> reached{first};
  open[first] = false;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    ForEachNeighbour(perception, reached[next], [&](int other) {
      if (open[other]) reached.push_back(other);
      open[other] = false;
    });
  }
  return reached;
}

// The part's cells, outward from those that join it to the figure. Sets how
// many `steps` away each is.
std::vector<int> StepsFromRoot(const Perception& perception,
                               const Candidate& part, std::vector<int>& steps) {
  std::vector<bool> own(perception.cells.size());
  for (const int cell : part.cells) own[cell] = true;
  const auto from_root = [&](int cell) {
    bool joins = false;
    ForEachNeighbour(perception, cell,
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
    ForEachNeighbour(perception, order[next], [&](int other) {
      if (!own[other]) return;
      own[other] = false;
      steps[other] = steps[order[next]] + 1;
      order.push_back(other);
    });
  }
  return order;
}

}  // namespace

std::vector<std::vector<int>> PatchesOf(const Perception& perception,
                                        std::vector<bool> open) {
  std::vector<std::vector<int>> patches;
  for (int first = 0; first < std::ssize(open); ++first) {
    if (open[first]) patches.push_back(Flood(perception, first, open));
  }
  return patches;
}

std::vector<int> CellsRound(const Perception& perception,
                            std::span<const int> cells) {
  std::vector<bool> known(perception.cells.size());
  for (const int cell : cells) known[cell] = true;
  std::vector<int> round;
  for (const int cell : cells) {
    ForEachNeighbour(perception, cell, [&](int other) {
      if (!known[other]) round.push_back(other);
      known[other] = true;
    });
  }
  return round;
}

std::vector<Candidate> FindRegions(const Perception& perception,
                                   std::initializer_list<LimbKind> kinds,
                                   std::span<const Candidate> taken) {
  const auto chance = [&](const Opinion& cell) {
    float total = 0;
    for (const LimbKind kind : kinds) total += cell.Chance(kind);
    return total;
  };
  std::vector<bool> open;
  open.reserve(perception.cells.size());
  for (const Opinion& cell : perception.cells) {
    open.push_back(chance(cell) >= std::ranges::max(cell.kinds));
  }
  for (const Candidate& part : taken) {
    for (const int cell : part.cells) open[cell] = false;
  }
  std::vector<Candidate> found;
  for (std::vector<int>& patch : PatchesOf(perception, std::move(open))) {
    Candidate& part = found.emplace_back(Candidate{.cells = std::move(patch)});
    const auto mean = [&](LimbKind kind) {
      return MeanChance(perception, part, kind);
    };
    part.kind = std::ranges::max(kinds, {}, mean);
    Tally(perception, part, chance);
    part.certainty = 0;
    for (const LimbKind kind : kinds) part.certainty += mean(kind);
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
  // A fan that is wider than it is long has no middle line to follow.
  if (length < kJoints - 1 || length * length < std::ssize(order)) return;
  for (int joint = 0; joint < kJoints; ++joint) {
    const int step = (joint * length + 1) / (kJoints - 1);
    Vec2 sum;
    float count = 0;
    for (const int cell : order) {
      if (steps[cell] != step) continue;
      sum += perception.cells[cell].at;
      ++count;
    }
    // Round a bend, cells at the same step lie aslant and overstate the width.
    const float mean_count = 1.0F * order.size() / length;
    part.joints[joint] = {
        sum / count, std::min(count, 1.3F * mean_count) * kCellSide * 0.45F};
    part.errors[joint] = kCellSide / 2.0F;
  }
  part.end = part.joints[3].at;
}

}  // namespace gambol
