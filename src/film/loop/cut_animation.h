#pragma once

#include "film/loop/provenance.h"
#include "film/loop/repair_options.h"
#include "sprite/animation.h"

namespace gambol {

// What is done about a wrap that has failed the seam gate.
struct WrapRepair {
  bool overlap = false;
  int bridge = 0;  // Frames.
};

// The repairs worth trying on a loop with that seam, in order.
[[nodiscard]] std::vector<WrapRepair> WrapRepairsFor(
    double seam_ratio, const CutOptions& cut_options,
    const RepairOptions& options);

// Throws Error if the repair was not made, or has only moved the jump.
void RequireRepairedWrap(const WrapRepair& repair, const Footage& cells,
                         const CutOptions& options, const Json& report);

struct CutAnimation {
  Animation animation;
  std::vector<FrameOrigin> origins;
  Grounding grounding;
};

struct CutTreatment {
  const CutOptions& cut;
  const RepairOptions& repairs;
  const RootOptions& root;
  WrapRepair wrap;
};

// A cut's frames, held in place, repaired and retimed. `filmed` plays them, and
// gives the clip's other frames at indices beyond its own. Says what was done
// in `report`.
[[nodiscard]] CutAnimation Treat(Animation filmed, const Footage& footage,
                                 const Cut& cut, const CutTreatment& treatment,
                                 Json& report);

}  // namespace gambol
