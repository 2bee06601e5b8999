#pragma once

#include <set>
#include <string>

#include "core/files.h"

// A hidden list in an output folder records the files that gambol wrote there.
// Only those are ever replaced. All paths are relative to the folder.

namespace gambol {

constexpr std::string_view kOwnFilesList = ".gambol-files";

// Everything but the list itself and workrooms. A link counts as a file and is
// not followed.
[[nodiscard]] std::set<Path> FilesIn(const Path& folder);

// The listed files that are still there.
[[nodiscard]] std::set<Path> OwnFilesIn(const Path& folder);

// The text of a list.
[[nodiscard]] std::string ListOf(const std::set<Path>& files);

// Lists everything in a staged folder as gambol's.
void ListOwnFiles(const Path& folder);

// Throws Error if a folder or a device has that name.
void RequireRoomForFile(const Path& path);

// Throws Error if a file in `staged` has the name of one in `folder` that
// gambol did not write.
void RequireRoomIn(const Path& folder, const Path& staged);

}  // namespace gambol
