#include "core/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "core/error.h"
#include "core/file_list.h"
#include "core/workroom.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// Bytes. Leaves room for endings within the 255 that file systems allow.
constexpr std::size_t kMaxNameLength = 200;

std::string LastSystemError() { return std::generic_category().message(errno); }

}  // namespace

void RequireFile(const Path& path) {
  if (!fs::exists(path)) {
    throw Error(
        fmt::format("{} does not exist; check the path", path.string()));
  }
  if (!fs::is_regular_file(path)) {
    throw Error(fmt::format("{} is not a file; name a file", path.string()));
  }
  if (fs::is_empty(path)) {
    throw Error(
        fmt::format("{} is empty; save or copy it again", path.string()));
  }
}

std::string ReadFile(const Path& path, std::uintmax_t max_bytes) {
  RequireFile(path);
  const std::uintmax_t size = fs::file_size(path);
  if (size > max_bytes) {
    throw Error(
        fmt::format("{} is {} MB, over the limit of {} MB; use a smaller file",
                    path.string(), (size >> 20) + 1, max_bytes >> 20));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary)
           .read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw Error(fmt::format("cannot read {}: {}; check its permissions",
                            path.string(), LastSystemError()));
  }
  return bytes;
}

void WriteFile(const Path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) RefuseToWriteIn(path.parent_path(), LastSystemError());
}

void ReplaceFile(const Path& path, std::string_view bytes) {
  RequireRoomForFile(path);
  const Workroom room(path.parent_path());
  WriteFile(room.path() / "new", bytes);
  fs::rename(room.path() / "new", path);
}

Path TemporarySibling(const Path& target) {
  std::random_device random;
  return target.parent_path() /
         fmt::format(".gambol-{:08x}{:08x}.part", random(), random());
}

void RefuseToReplaceInput(const Path& input, const Path& output) {
  if (!fs::exists(input) || !fs::exists(output)) return;
  for (Path place = fs::canonical(input); place.has_relative_path();
       place = place.parent_path()) {
    if (fs::equivalent(place, output)) {
      throw Error(fmt::format(
          "writing {} would replace the input {}; write somewhere else",
          output.string(), input.string()));
    }
  }
}

bool IsPlainName(std::string_view name) {
  const auto is_special = [](unsigned char c) {
    return c < ' ' || c == '/' || c == '\\';
  };
  return !name.empty() && name.size() <= kMaxNameLength &&
         !name.starts_with('.') && std::ranges::none_of(name, is_special);
}

void RequirePlainName(std::string_view name, std::string_view what) {
  if (!IsPlainName(name)) {
    throw Error(fmt::format(
        "{} \"{}\" cannot name a file; use a short name with no slash and no "
        "leading dot",
        what, name));
  }
}

}  // namespace gambol
