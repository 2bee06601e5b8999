#include "core/handover.h"

#include <algorithm>
#include <set>
#include <string>

#include "core/file_list.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

bool IsTaken(const Path& path) { return fs::exists(fs::symlink_status(path)); }

// The files, and the folders that lead to them.
std::set<Path> WithTheirFolders(const std::set<Path>& files) {
  std::set<Path> entries;
  for (Path entry : files) {
    while (!entry.empty() && entries.insert(entry).second) {
      entry = entry.parent_path();
    }
  }
  return entries;
}

// Whether `entry` of `folder`, and all within it, are among `entries`.
bool IsWhollyAmong(const Path& folder, const Path& entry,
                   const std::set<Path>& entries) {
  if (!entries.contains(entry)) return false;
  if (!fs::is_directory(fs::symlink_status(folder / entry))) {
    return !fs::is_directory(folder / entry);  // A link to one is the user's.
  }
  return std::ranges::all_of(
      fs::directory_iterator(folder / entry), [&](const Path& path) {
        return IsWorkroom(path) ||
               IsWhollyAmong(folder, entry / path.filename(), entries);
      });
}

// The highest of `file` and its folders that `moves`, or nothing.
Path Highest(const Path& file, const std::function<bool(const Path&)>& moves) {
  Path entry;
  for (const Path& step : file) {
    entry /= step;
    if (moves(entry)) return entry;
  }
  return {};
}

bool LiesIn(const Path& file, const std::set<Path>& entries) {
  return !Highest(file, [&](const Path& entry) {
            return entries.contains(entry);
          }).empty();
}

// What to move so that `files` leave `folder`: whole folders where possible, so
// that there are few steps and none is left empty.
std::set<Path> Departures(const Path& folder, const std::set<Path>& files) {
  const std::set<Path> going = WithTheirFolders(files);
  std::set<Path> entries;
  std::set<Path> staying;
  for (const Path& file : files) {
    entries.insert(Highest(file, [&](const Path& entry) {
      if (entry == file || entries.contains(entry)) return true;
      if (staying.contains(entry)) return false;
      if (IsWhollyAmong(folder, entry, going)) return true;
      staying.insert(entry);
      return false;
    }));
  }
  return entries;
}

}  // namespace

Handover::Handover(const Path& folder)
    : folder_(folder), turn_(folder, "handover") {}

void Handover::AddFolder(const StagedFolder& staged) {
  const Path& target = staged.target();
  arriving_[staged.named()] = staged.path();
  std::set<Path> own = WithTheirFolders(OwnFilesIn(target));
  own.insert({"", kOwnFilesList});
  // A shell that stands in the folder would be left in a deleted one.
  if (IsTaken(target) &&
      (fs::equivalent(target, ".") || !IsWhollyAmong(target, "", own))) {
    AddFiles(target, staged.path(), [](const Path&) { return true; });
    return;
  }
  ListOwnFiles(staged.path());
  Remove(target);
  renames_.push_back({staged.path(), target});
}

void Handover::AddFiles(const Path& target, const Path& staged,
                        const Outdated& outdated) {
  RequireRoomIn(target, staged);
  const std::set<Path> fresh = FilesIn(staged);
  std::set<Path> listed = fresh;
  std::set<Path> going;
  for (const Path& file : OwnFilesIn(target)) {
    (fresh.contains(file) || outdated(file) ? going : listed).insert(file);
  }
  const std::set<Path> departures = Departures(target, going);
  for (const Path& entry : departures) {
    renames_.push_back({target / entry, Spare(target)});
  }
  // Between the two, so that no file of ours is ever there unlisted.
  AddFile(target / kOwnFilesList, ListOf(listed));
  std::set<Path> arrivals;
  for (const Path& file : fresh) {
    arrivals.insert(Highest(file, [&](const Path& entry) {
      return entry == file || LiesIn(entry, departures) ||
             !IsTaken(target / entry);
    }));
  }
  for (const Path& entry : arrivals) {
    renames_.push_back({staged / entry, target / entry});
  }
}

void Handover::AddFile(const Path& path, std::string_view bytes) {
  RequireRoomForFile(path);
  const Path staged = Spare(path.parent_path());
  WriteFile(staged, bytes);
  Remove(path);
  renames_.push_back({staged, path});
}

void Handover::Remove(const Path& path) {
  if (IsTaken(path)) renames_.push_back({path, Spare(path.parent_path())});
}

void Handover::RemoveOwn(const Path& folder) {
  if (!fs::exists(folder / kOwnFilesList)) return;
  std::set<Path> files{folder.filename() / kOwnFilesList};
  for (const Path& file : OwnFilesIn(folder)) {
    files.insert(folder.filename() / file);
  }
  for (const Path& entry : Departures(folder.parent_path(), files)) {
    renames_.push_back(
        {folder.parent_path() / entry,
         Spare(entry.has_parent_path() ? folder : folder.parent_path())});
  }
}

void Handover::Finish() {
  if (const std::error_code failure = RenameAllOrNone(renames_)) {
    RefuseToWriteIn(folder_, failure.message());
  }
  renames_.clear();
  arriving_.clear();
  rooms_.clear();
}

Path Handover::Spare(const Path& folder) {
  const Workroom& room = rooms_.try_emplace(folder, folder).first->second;
  return room.path() / std::to_string(spares_++);
}

}  // namespace gambol
