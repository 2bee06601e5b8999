#include "core/claimed_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <string>

#include "core/file_list.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// As TemporarySibling names them.
bool IsTemporary(const Path& path) {
  const std::string name = path.filename().string();
  return name.starts_with(".gambol-") && name.ends_with(".part");
}

// A StagedFolder killed as it changed places may hold the only copy.
bool HoldsUsersFiles(const Path& path) {
  return fs::exists(path / kOwnFilesList) &&
         FilesIn(path).size() > OwnFilesIn(path).size();
}

void ClearAbandoned(const Path& folder) {
  std::error_code ignored;
  for (const Path& path : fs::directory_iterator(folder)) {
    if (IsTemporary(path) && !HoldsUsersFiles(path)) {
      fs::remove_all(path, ignored);
    }
  }
}

}  // namespace

ClaimedFolder::ClaimedFolder(const Path& folder) {
  fs::create_directories(folder);
  descriptor_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (flock(descriptor_, LOCK_EX) == 0) ClearAbandoned(folder);
}

ClaimedFolder::~ClaimedFolder() { close(descriptor_); }

}  // namespace gambol
