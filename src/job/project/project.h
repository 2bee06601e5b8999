#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "job/project/character_settings.h"
#include "job/project/export_settings.h"

namespace gambol {

// gambol.toml, which docs/projects.md describes and docs/project.schema.json
// specifies.

constexpr std::string_view kProjectName = "gambol.toml";
constexpr int kProjectVersion = 1;

struct Project {
  Path file;
  Path out;
  std::vector<ExportSettings> exports;
  std::vector<CharacterSettings> characters;  // In the file's order.
};

// Whether a character can be called this, as its folder is.
[[nodiscard]] bool IsCharacterName(std::string_view name);

// Names with one key would share their exported files, or on Windows and macOS
// their folder.
[[nodiscard]] std::string KeyOfName(std::string_view name);

// `path` is the file, or the folder that holds it.
[[nodiscard]] Path ProjectFileAt(const Path& path);

// Opens none of the files that it names. Every refusal gives the key and the
// line.
[[nodiscard]] Project ReadProject(const Path& path);

}  // namespace gambol
