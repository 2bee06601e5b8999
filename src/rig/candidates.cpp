#include "rig/candidates.h"

namespace gambol {
namespace {

// A cell with less evidence than this starts no candidate.
constexpr float kFaintestEnd = 0.03F;
constexpr std::size_t kMaxEnds = 14;
// Pixels. Ends are told apart down to this, or to the limb's own radius.
constexpr float kEndSpacing = 7;
// A cell with less chance than this of being the kind does not join a part.
constexpr float kLeastChance = 0.3F;
// Nor does one whose misfit, in expected errors, is greater than this.
constexpr float kWorstMisfit = 5;
constexpr int kGrowingRounds = 4;
// Two feet that touch are within this many radii, and their chances of being
// far differ by that much. The fainter has at least this evidence.
constexpr float kPartnerReach = 2.5F;
constexpr float kOtherDepth = 0.5F;
constexpr float kFaintestPartner = 0.15F;

Vec2 VotedEnd(const Opinion& cell, LimbKind kind) {
  const float share = kind == LimbKind::kLeg ? (1 + cell.pointed) / 2 : 1;
  return Lerp(cell.votes[2].at, cell.votes[3].at, share);
}

float EndRadius(std::span<const Joint> joints, LimbKind kind) {
  return std::max(kEndSpacing, joints[kind == LimbKind::kLeg ? 2 : 3].radius);
}

float Misfit(const Opinion& cell, const Candidate& part) {
  float misfit = part.kind == LimbKind::kLeg
                     ? std::abs(cell.far - part.far) / kOtherDepth
                     : 0;
  for (int joint = 0; joint < kJoints; ++joint) {
    misfit += Distance(cell.votes[joint].at, part.joints[joint].at) /
              (cell.errors[joint] + part.errors[joint]) / 2;
  }
  return misfit + std::max(0.0F, DistanceToCapsules(part.joints, cell.at)) /
                      (kCellSide + part.errors[1]);
}

}  // namespace

float DistanceToCapsules(std::span<const Joint> joints, Vec2 point) {
  float nearest = std::numeric_limits<float>::max();
  for (std::size_t index = 1; index < joints.size(); ++index) {
    const Joint& from = joints[index - 1];
    const Joint& to = joints[index];
    const float share = NearestOnSegment(point, from.at, to.at);
    nearest = std::min(nearest, Distance(point, Lerp(from.at, to.at, share)) -
                                    std::lerp(from.radius, to.radius, share));
  }
  return nearest;
}

void Tally(const Perception& perception, Candidate& part,
           const std::function<float(const Opinion&)>& say) {
  if (part.cells.empty()) return;
  for (int joint = 0; joint < kJoints; ++joint) {
    Joint sum;
    float error = 0;
    float total = 0;
    for (const int index : part.cells) {
      const Opinion& cell = perception.cells[index];
      // Steep, since the many far cells all err in the same way.
      const float weight =
          say(cell) / std::pow(cell.errors[joint], 4.0F) + 1e-20F;
      sum = {sum.at + cell.votes[joint].at * weight,
             sum.radius + cell.votes[joint].radius * weight};
      error += cell.errors[joint] * weight;
      total += weight;
    }
    part.joints[joint] = {sum.at / total, sum.radius / total};
    part.errors[joint] = error / total;
  }
  cv::Vec4f chances;
  for (const int index : part.cells) {
    const Opinion& cell = perception.cells[index];
    chances += cv::Vec4f(cell.Chance(part.kind), cell.far, cell.over_body,
                         cell.pointed) /
               static_cast<float>(part.cells.size());
  }
  part.certainty = chances[0];
  part.far = chances[1];
  part.over_body = chances[2];
  part.pointed = chances[3];
}

float MeanChance(const Perception& perception, const Candidate& part,
                 LimbKind kind) {
  float mean = 0;
  for (const int cell : part.cells) {
    mean += perception.cells[cell].Chance(kind) / part.cells.size();
  }
  return mean;
}

float DistanceToCells(const Perception& perception, const Candidate& part,
                      Vec2 point) {
  const auto gap = [&](int cell) {
    return Distance(perception.cells[cell].at, point);
  };
  return gap(std::ranges::min(part.cells, {}, gap));
}

Vec2 FarthestCell(const Perception& perception, const Candidate& part,
                  Vec2 point) {
  return perception
      .cells[std::ranges::max(
          part.cells, {},
          [&](int cell) { return Distance(perception.cells[cell].at, point); })]
      .at;
}

Vec2 MiddleOfCells(const Perception& perception, const Candidate& part) {
  Vec2 sum;
  for (const int cell : part.cells) sum += perception.cells[cell].at;
  return sum / part.cells.size();
}

Vec2 MiddleOfFigure(const Perception& perception) {
  Vec2 sum;
  for (const Opinion& cell : perception.cells) sum += cell.at;
  return sum / perception.cells.size();
}

Axis AxisOf(const Perception& perception, const Candidate& part) {
  const Vec2 middle = MiddleOfCells(perception, part);
  Vec2 doubled;  // Has twice the angle, so that opposite offsets add up.
  for (const int cell : part.cells) {
    const auto [x, y] = perception.cells[cell].at - middle;
    doubled += {x * x - y * y, 2 * x * y};
  }
  return {middle, Rotated({1, 0}, std::atan2(doubled.y, doubled.x) / 2)};
}

std::optional<Candidate> FootBeside(const Perception& perception,
                                    const Candidate& foot) {
  const float reach = kPartnerReach * EndRadius(foot.joints, foot.kind);
  const auto evidence = [&](const Opinion& cell) {
    return cell.end * cell.Chance(foot.kind);
  };
  Candidate partner{.kind = foot.kind};
  for (int index = 0; index < std::ssize(perception.cells); ++index) {
    const Opinion& cell = perception.cells[index];
    if (std::abs(cell.far - foot.far) < kOtherDepth ||
        evidence(cell) < kFaintestPartner ||
        Distance(cell.at, foot.end) > reach) {
      continue;
    }
    partner.cells.push_back(index);
    if (evidence(cell) <= partner.evidence) continue;
    partner.evidence = evidence(cell);
    partner.end = VotedEnd(cell, foot.kind);
  }
  if (partner.cells.size() < 2) return std::nullopt;
  Tally(perception, partner, evidence);
  return partner;
}

Candidate EndingAt(const Perception& perception, LimbKind kind, Vec2 end) {
  Candidate part{.kind = kind, .end = end};
  const float gap = Distance(
      end, std::ranges::min(perception.cells, {}, [&](const Opinion& cell) {
             return Distance(cell.at, end);
           }).at);
  for (int index = 0; index < std::ssize(perception.cells); ++index) {
    const Opinion& cell = perception.cells[index];
    if (Distance(cell.at, end) > gap + kEndSpacing) continue;
    part.cells.push_back(index);
    part.evidence = std::max(part.evidence, cell.end * cell.Chance(kind));
  }
  Tally(perception, part,
        [&](const Opinion& cell) { return cell.end * cell.Chance(kind); });
  return part;
}

std::vector<Candidate> FindEnds(const Perception& perception, LimbKind kind) {
  const auto evidence = [&](const Opinion* cell) {
    return cell->end * cell->Chance(kind);
  };
  std::vector<const Opinion*> open;
  for (const Opinion& cell : perception.cells) {
    if (evidence(&cell) >= kFaintestEnd) open.push_back(&cell);
  }
  std::vector<Candidate> found;
  std::vector<const Opinion*> passed;
  std::ranges::sort(open, std::greater(), evidence);
  for (const Opinion* cell : open) {
    // A cell beside a stronger one is on the slope of that one's peak.
    const bool on_slope =
        std::ranges::any_of(passed, [&](const Opinion* other) {
          return Distance(other->at, cell->at) < 1.5F * kCellSide;
        });
    passed.push_back(cell);
    const bool known = std::ranges::any_of(found, [&](const Candidate& part) {
      return Distance(part.end, VotedEnd(*cell, kind)) <
             EndRadius(part.joints, kind);
    });
    if (on_slope || known || found.size() == kMaxEnds) continue;
    found.push_back(EndingAt(perception, kind, cell->at));
    found.back().end = VotedEnd(*cell, kind);
    found.back().evidence = evidence(cell);
    found.back().far = cell->far;
  }
  return found;
}

void GrowFromEnds(const Perception& perception,
                  std::span<Candidate> candidates) {
  if (candidates.empty()) return;
  const LimbKind kind = candidates[0].kind;
  for (int round = 0; round < kGrowingRounds; ++round) {
    for (Candidate& part : candidates) part.cells.clear();
    for (int index = 0; index < std::ssize(perception.cells); ++index) {
      const Opinion& cell = perception.cells[index];
      if (cell.Chance(kind) < kLeastChance) continue;
      Candidate& best = *std::ranges::min_element(
          candidates, {},
          [&](const Candidate& part) { return Misfit(cell, part); });
      if (Misfit(cell, best) <= kWorstMisfit) best.cells.push_back(index);
    }
    for (Candidate& part : candidates) {
      Tally(perception, part, [&](const Opinion& cell) {
        // Cells that look to another end have little say.
        const float astray =
            Distance(VotedEnd(cell, kind), part.end) / (2 * cell.errors[3]);
        return cell.Chance(kind) / (1 + std::pow(astray, 4.0F));
      });
    }
  }
}

Candidate WholeOf(const Perception& perception, LimbKind kind) {
  Candidate part{.kind = kind};
  float best = 0;
  for (const Opinion& cell : perception.cells) {
    best = std::max(best, cell.Chance(kind));
  }
  for (int index = 0; index < std::ssize(perception.cells); ++index) {
    if (perception.cells[index].Chance(kind) >= best / 2) {
      part.cells.push_back(index);
    }
  }
  Tally(perception, part,
        [&](const Opinion& cell) { return cell.Chance(kind); });
  part.end = part.joints[3].at;
  part.evidence = best;
  return part;
}

}  // namespace gambol
