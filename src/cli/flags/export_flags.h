#pragma once

#include <vector>

#include "cli/command.h"
#include "export/export.h"

namespace gambol {

// What `export` and `animate --to` share.
struct ExportFlags {
  ExportOptions options;
  bool given = false;

  // --to comes first.
  [[nodiscard]] std::vector<Flag> Flags();

  // Throws UsageError if they do not go together.
  void Check() const;

  [[nodiscard]] Outcome Run(const Path& folder, const Path& out_dir,
                            const Progress& progress) const;

  // If any target is asked for, exports the moves that `animate` has just made
  // in `folder` to its export/, and adds that to the outcome.
  void RunAfterAnimate(const Path& folder, Outcome& outcome,
                       const Progress& progress) const;
};

}  // namespace gambol
