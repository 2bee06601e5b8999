#include "core/staged_folder.h"

#include <fmt/format.h>

#include "core/error.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

std::set<Path> UsersFilesIn(const Path& folder) {
  std::set<Path> files = FilesIn(folder);
  for (const Path& own : OwnFilesIn(folder)) files.erase(own);
  return files;
}

}  // namespace

StagedFolder::StagedFolder(const Path& target)
    : target_(fs::weakly_canonical(fs::absolute(target / "x")).parent_path()),
      staging_(TemporarySibling(target_)) {
  if (fs::exists(target_) && !fs::is_directory(target_)) {
    throw Error(fmt::format("{} is a file; move it or choose another folder",
                            target.string()));
  }
  fs::create_directories(staging_);
}

StagedFolder::~StagedFolder() {
  std::error_code ignored;
  fs::remove_all(staging_, ignored);
}

void StagedFolder::Check() const { RequireRoomIn(target_, staging_); }

void StagedFolder::Commit() {
  Check();
  ListOwnFiles(staging_, FilesIn(staging_));

  // Copied, not moved, so that an interruption cannot strand them.
  for (const Path& file : UsersFilesIn(target_)) {
    fs::create_directories((staging_ / file).parent_path());
    fs::copy(target_ / file, staging_ / file, fs::copy_options::copy_symlinks);
  }
  const Path replaced = TemporarySibling(target_);
  if (fs::exists(target_)) fs::rename(target_, replaced);
  fs::rename(staging_, target_);
  fs::remove_all(replaced);
}

}  // namespace gambol
