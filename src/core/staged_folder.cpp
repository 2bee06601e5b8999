#include "core/staged_folder.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/handover.h"
#include "core/paths.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr int kMostLooks = 100;

// Another job's handover may take the folder away between any two looks at it.
Path RealFolder(const Path& folder) {
  const fs::file_status status = fs::status(folder);
  if (fs::exists(status) && !fs::is_directory(status)) {
    throw Error(fmt::format("{} is a file; move it or choose another folder",
                            folder.string()));
  }
  for (int look = 1;; ++look) {
    try {
      return ResolvedFolder(folder);
    } catch (const fs::filesystem_error& error) {
      const bool vanished =
          error.code() == std::errc::no_such_file_or_directory;
      if (!vanished || look == kMostLooks) throw;
    }
  }
}

}  // namespace

StagedFolder::StagedFolder(const Path& target)
    : named_(target),
      target_(RealFolder(target)),
      room_(target_.parent_path()),
      staging_(room_.path() / "new") {
  fs::create_directory(staging_);
}

void StagedFolder::Commit() const {
  Handover handover(target_.parent_path());
  handover.AddFolder(*this);
  handover.Finish();
}

}  // namespace gambol
