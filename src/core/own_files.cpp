#include "core/own_files.h"

#include "core/file_list.h"
#include "core/handover.h"

namespace gambol {
namespace fs = std::filesystem;

void RemoveOwnFiles(const Path& folder) {
  if (!fs::exists(folder / kOwnFilesList)) return;
  Handover handover(folder.parent_path());
  handover.RemoveOwn(folder);
  handover.Finish();
}

void MoveToPrevious(const Path& folder) {
  if (!fs::exists(folder / kOwnFilesList)) return;
  const Path name = folder.parent_path() / "previous" / folder.filename();
  RemoveOwnFiles(name);
  Path place = name;
  for (int copy = 2; fs::exists(place); ++copy) {
    place = name.string() + "-" + std::to_string(copy);
  }
  fs::create_directories(place.parent_path());
  fs::rename(folder, place);
}

}  // namespace gambol
