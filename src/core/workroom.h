#pragma once

#include <string_view>

#include "core/files.h"

namespace gambol {

// A hidden folder for unfinished work, which goes when its owner does. The
// system unlocks it if the owner is killed, and whoever next works in the same
// folder clears it away.
class Workroom {
 public:
  // A room of one's own in `folder`, which is made if it is missing.
  explicit Workroom(const Path& folder);
  // The one room there of that name. Waits while another thread or process has
  // it, and so serves as a lock.
  Workroom(const Path& folder, std::string_view name);
  Workroom(const Workroom&) = delete;
  Workroom& operator=(const Workroom&) = delete;
  ~Workroom();

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
  int descriptor_ = -1;
};

[[nodiscard]] bool IsWorkroom(const Path& path);

// Throws Error, naming `folder` as far as any workroom that it lies in.
[[noreturn]] void RefuseToWriteIn(const Path& folder, std::string_view cause);

}  // namespace gambol
