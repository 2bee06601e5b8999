#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"

namespace gambol {

// The one folder in which the studio reads and writes.
class OpenedFolder {
 public:
  explicit OpenedFolder(const Path& folder);

  [[nodiscard]] const Path& path() const { return root_; }

  // A file that the page names. Throws Error unless it is directly in the
  // folder, and is no link to anywhere else.
  [[nodiscard]] Path FileCalled(const std::string& name) const;

  // Throws Error if `path`, or a link anywhere under it, leads outside.
  void RequireInside(const Path& path) const;

  // The pictures and clips, going by their endings, in order.
  [[nodiscard]] std::vector<std::string> List() const;

  // Stores an upload and returns its name: another, if a different file has
  // that one. Throws Error, keeping nothing, unless it is a picture or a clip
  // within the limits.
  [[nodiscard]] std::string Keep(const std::string& name,
                                 std::string_view bytes) const;

 private:
  Path root_;
};

}  // namespace gambol
