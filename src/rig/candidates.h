#pragma once

#include <functional>
#include <optional>

#include "rig/perception.h"

namespace gambol {

// A part that may be there, in the pixels of a Shape.
struct Candidate {
  LimbKind kind = LimbKind::kBody;
  std::array<Joint, kJoints> joints;  // As rig/outputs.h describes them.
  std::array<float, kJoints> errors{};
  Vec2 end;             // The middle of its foot, hand or tip.
  float evidence = 0;   // That a part of its kind ends there, from 0 to 1.
  float certainty = 0;  // The mean chance that its cells are of its kind.
  float far = 0;        // Chances, like the next two.
  float over_body = 0;
  float pointed = 0;
  bool on_head = false;  // It hangs from the head, not the body.
  bool odd = false;      // It ends like a foot, but unlike the others.
  int holder = -1;       // Of a prop: the index of its arm among those chosen.
  std::vector<int> cells;  // Indices into Perception::cells.
};

// Sets everything that the candidate's cells vote on. `say` weighs a cell.
void Tally(const Perception& perception, Candidate& part,
           const std::function<float(const Opinion&)>& say);

// The mean chance that the candidate's cells are of that kind.
[[nodiscard]] float MeanChance(const Perception& perception,
                               const Candidate& part, LimbKind kind);

// From a point to the nearest of the candidate's cells, which must have some.
[[nodiscard]] float DistanceToCells(const Perception& perception,
                                    const Candidate& part, Vec2 point);

// The middle of whichever of them is farthest from the point.
[[nodiscard]] Vec2 FarthestCell(const Perception& perception,
                                const Candidate& part, Vec2 point);

[[nodiscard]] Vec2 MiddleOfCells(const Perception& perception,
                                 const Candidate& part);

[[nodiscard]] Vec2 MiddleOfFigure(const Perception& perception);

struct Axis {
  Vec2 through;
  Vec2 way;  // Of length 1.

  [[nodiscard]] Vec2 Nearest(Vec2 point) const {
    return through + way * Dot(point - through, way);
  }
};

// The line that the candidate's cells lie along.
[[nodiscard]] Axis AxisOf(const Perception& perception, const Candidate& part);

// A candidate for each place where a part of that kind may end, best first.
[[nodiscard]] std::vector<Candidate> FindEnds(const Perception& perception,
                                              LimbKind kind);

// A foot that touches another makes no peak of its own, but lies at another
// depth. Returns such a partner of `foot`, if there is one.
[[nodiscard]] std::optional<Candidate> FootBeside(const Perception& perception,
                                                  const Candidate& foot);

// The part of that kind which ends at `end`, by the votes of the cells there.
[[nodiscard]] Candidate EndingAt(const Perception& perception, LimbKind kind,
                                 Vec2 end);

// Shares out the cells of the candidates' one kind among them, and lets each
// cell vote on its own candidate's joints, until the two agree.
void GrowFromEnds(const Perception& perception,
                  std::span<Candidate> candidates);

// The part that all the cells of a kind make together, such as the body.
[[nodiscard]] Candidate WholeOf(const Perception& perception, LimbKind kind);

// From a point to the nearest of the capsules between joints; negative inside.
[[nodiscard]] float DistanceToCapsules(std::span<const Joint> joints,
                                       Vec2 point);

}  // namespace gambol
