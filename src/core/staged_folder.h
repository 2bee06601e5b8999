#pragma once

#include "core/files.h"
#include "core/workroom.h"

namespace gambol {

// An output folder that appears whole or not at all. Fill path(), then Commit()
// or give it to a Handover; without that, the target stays as it was.
//
// Whatever a user keeps there stays.
class StagedFolder {
 public:
  explicit StagedFolder(const Path& target);

  [[nodiscard]] const Path& path() const { return staging_; }
  [[nodiscard]] const Path& named() const { return named_; }
  // What was named, with links followed.
  [[nodiscard]] const Path& target() const { return target_; }

  // A handover of this folder alone.
  void Commit() const;

 private:
  Path named_;
  Path target_;
  Workroom room_;
  Path staging_;
};

}  // namespace gambol
