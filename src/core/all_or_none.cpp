#include "core/all_or_none.h"

#include "core/handover.h"

namespace gambol {

void ReplaceAllOrNone(std::span<const Replacement> replacements) {
  Handover handover(replacements.front().folder);
  for (const auto& [folder, staged, outdated] : replacements) {
    handover.AddFiles(folder, staged, outdated);
  }
  handover.Finish();
}

}  // namespace gambol
