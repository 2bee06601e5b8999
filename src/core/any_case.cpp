#include "core/any_case.h"

#include <strings.h>

#include <vector>

namespace gambol {
namespace fs = std::filesystem;

Path InAnyCase(const Path& folder, const Path& name) {
  std::error_code unusable;
  Path path = folder;
  for (const Path& step : name) {
    std::vector<Path> alike;
    if (!fs::exists(path / step, unusable)) {
      for (const Path& entry : fs::directory_iterator(path / ".", unusable)) {
        if (strcasecmp(entry.filename().c_str(), step.c_str()) == 0) {
          alike.push_back(entry.filename());
        }
      }
    }
    path /= alike.size() == 1 ? alike.front() : step;
  }
  return path;
}

}  // namespace gambol
