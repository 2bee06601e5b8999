#include "core/durable.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "core/file_list.h"
#include "core/workroom.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// 0, or why it failed.
int Flush(const Path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return errno;
  const int failure = fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  return failure;
}

}  // namespace

void ReplaceFileDurably(const Path& path, std::string_view bytes) {
  RequireRoomForFile(path);
  const Workroom room(path.parent_path());
  const Path staged = room.path() / "new";
  WriteFile(staged, bytes);
  FlushFile(staged);
  fs::rename(staged, path);
  FlushNames(room.path().parent_path());
}

void FlushFile(const Path& path) {
  const int failure = Flush(path);
  // EINVAL is from a file system that has no such thing.
  if (failure != 0 && failure != EINVAL) {
    RefuseToWriteIn(path.parent_path(),
                    std::generic_category().message(failure));
  }
}

void FlushNames(const Path& folder) {
  // Some file systems cannot flush a folder, and one above may be closed to us.
  Path place = fs::canonical(folder);
  while (Flush(place) == 0 && place.has_relative_path()) {
    place = place.parent_path();
  }
}

}  // namespace gambol
