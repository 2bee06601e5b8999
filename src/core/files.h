#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace gambol {

using Path = std::filesystem::path;

// Throws Error unless `path` is a regular file with something in it.
void RequireFile(const Path& path);

// Throws Error if the file is missing, empty or over `max_bytes`.
[[nodiscard]] std::string ReadFile(const Path& path, std::uintmax_t max_bytes);

// Writes in place: for files inside a StagedFolder.
void WriteFile(const Path& path, std::string_view bytes);

// The file appears whole or not at all. Missing folders are made.
void ReplaceFile(const Path& path, std::string_view bytes);

// A hidden name beside `target` that no other thread or process will choose.
[[nodiscard]] Path TemporarySibling(const Path& target);

// Throws Error if `input` is the file `output`, or lies in that folder.
void RefuseToReplaceInput(const Path& input, const Path& output);

// Whether a user's `name` is one file name, which cannot leave the folder that
// it is joined to.
[[nodiscard]] bool IsPlainName(std::string_view name);

// Throws Error if it is not. `what` is the flag or key that gave it.
void RequirePlainName(std::string_view name, std::string_view what);

}  // namespace gambol
