#pragma once

#include "core/files.h"

namespace gambol {

// Makes a folder and holds it, waiting while another process does. The system
// lets go for a process that is killed, so whatever half-written output is
// found there has been abandoned, and is cleared away.
class ClaimedFolder {
 public:
  explicit ClaimedFolder(const Path& folder);
  ClaimedFolder(const ClaimedFolder&) = delete;
  ClaimedFolder& operator=(const ClaimedFolder&) = delete;
  ~ClaimedFolder();

 private:
  int descriptor_ = -1;
};

}  // namespace gambol
