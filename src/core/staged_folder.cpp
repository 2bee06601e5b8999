#include "core/staged_folder.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/handover.h"
#include "core/paths.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

Path RealFolder(const Path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw Error(fmt::format("{} is a file; move it or choose another folder",
                            folder.string()));
  }
  return ResolvedFolder(folder);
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
