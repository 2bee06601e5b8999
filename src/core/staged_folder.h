#pragma once

#include "core/file_list.h"

namespace gambol {

// An output folder that appears whole or not at all. Fill path(), then
// Commit(); without that, the target stays as it was.
//
// Whatever a user keeps there is carried over.
class StagedFolder {
 public:
  explicit StagedFolder(const Path& target);
  StagedFolder(const StagedFolder&) = delete;
  StagedFolder& operator=(const StagedFolder&) = delete;
  ~StagedFolder();

  [[nodiscard]] const Path& path() const { return staging_; }
  [[nodiscard]] const Path& target() const { return target_; }

  // Throws Error if a new file has the name of one that gambol did not write.
  void Check() const;

  // Checks, then puts the folder in the target's place.
  void Commit();

 private:
  Path target_;
  Path staging_;
};

}  // namespace gambol
