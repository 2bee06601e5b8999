#include "core/shared_folder.h"

#include "core/handover.h"

namespace gambol {

void ReplaceOwnFiles(const Path& folder, const Path& staged,
                     const std::function<bool(const Path&)>& outdated) {
  Handover handover(folder);
  handover.AddFiles(folder, staged, outdated);
  handover.Finish();
}

}  // namespace gambol
