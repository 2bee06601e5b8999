#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "core/error.h"
#include "core/files.h"

namespace gambol {

// An empty folder that is removed afterwards, unless the test has failed.
class Scratch {
 public:
  Scratch()
      : path_(TemporarySibling(std::filesystem::temp_directory_path() / "")) {
    std::filesystem::create_directories(path_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    if (!testing::Test::HasFailure()) {
      std::filesystem::remove_all(path_, ignored);
    }
  }

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] Path operator/(const Path& name) const { return path_ / name; }

 private:
  Path path_;
};

inline std::string Contents(const Path& path) {
  return ReadFile(path, UINTMAX_MAX);
}

inline Path Example(const std::string& name) {
  return Path(GAMBOL_SOURCE_DIR) / "examples" / name;
}

// Matches a callable that throws an Error whose message holds `words`.
inline auto Refuses(const std::string& words) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

}  // namespace gambol
