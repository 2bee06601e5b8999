#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "core/ending.h"
#include "core/error.h"
#include "media/endings.h"
#include "media/frame_source.h"
#include "media/libav.h"

namespace gambol {
namespace {

bool IsPictureName(const Path& path) {
  return !path.filename().string().starts_with('.') &&
         std::ranges::count(kFlatEndings, EndingOf(path)) > 0;
}

// Sorts walk-2 before Walk-10: numbers are padded and letters lowered.
std::string NaturalKey(const Path& path) {
  constexpr std::size_t kDigits = 20;
  const std::string name = path.filename().string();
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::strspn(&name[at], "0123456789");
    if (digits == 0) {
      key += static_cast<char>(std::tolower(std::uint8_t(name[at++])));
    } else {
      key += fmt::format("{:0>{}}", name.substr(at, digits), kDigits);
      at += digits;
    }
  }
  return key + '\0' + name;
}

class FolderSource final : public FrameSource {
 public:
  explicit FolderSource(const Path& folder) : files_(PicturesIn(folder)) {
    RequireClipLength(files_.size(), folder);
    for (std::size_t i = 0; i <= files_.size(); ++i) {
      times.push_back(i / kDefaultFps);
    }
    info.codec = "pictures";
    info.pixel_format = "rgba";
    sequential = false;
  }

  Frame At(int index) override {
    return DecodeStill(files_[index], RequireClipSize);
  }

 private:
  std::vector<Path> files_;
};

}  // namespace

std::vector<Path> PicturesIn(const Path& folder) {
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (!entry.is_directory() && IsPictureName(entry.path())) {
      files.push_back(entry.path());
    }
  }
  if (files.empty()) {
    throw Error(
        fmt::format("{} holds no pictures; name the folder that holds them",
                    folder.string()));
  }
  std::ranges::sort(files, {}, NaturalKey);
  return files;
}

std::unique_ptr<FrameSource> OpenFolder(const Path& path) {
  return std::make_unique<FolderSource>(path);
}

}  // namespace gambol
