#include "job/project/project.h"

#include <fmt/format.h>

#include <set>

#include "core/error.h"
#include "core/user_files.h"
#include "export/names.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

void RequireKnownKeys(const JsonNode& root) {
  RequireVersion(root, kProjectVersion);
  RequireNoCharacterKeys(root);
  std::vector<std::string_view> keys = CastWideKeys();
  keys.insert(keys.end(), {"version", "out", "export", "characters"});
  root.AllowOnly(keys);
}

}  // namespace

bool IsCharacterName(std::string_view name) {
  const std::string lower = cv::toLowerCase(std::string(name));
  return IsPlainName(name) && lower != "exports" && lower != kOverridesFolder &&
         lower != "index.html";
}

std::string KeyOfName(std::string_view name) {
  return cv::toLowerCase(EngineName(name));
}

Path ProjectFileAt(const Path& path) {
  return std::filesystem::is_directory(path) ? path / kProjectName : path;
}

Project ReadProject(const Path& path) {
  Project project{.file = ProjectFileAt(path)};
  if (!std::filesystem::exists(project.file)) {
    throw Error(fmt::format(
        "{} does not exist; run gambol init in the folder of your pictures",
        project.file.string()));
  }
  const JsonNode root = ReadTomlFile(project.file);
  RequireKnownKeys(root);
  const Path folder = project.file.parent_path();
  const JsonNode* out = root.Find("out");
  project.out = out == nullptr ? folder / "out" : ReadPath(*out, folder);

  if (const JsonNode* exports = root.Find("export")) {
    project.exports = ReadExportSettings(*exports, folder, project.out);
  }

  std::set<std::string> names;
  for (const JsonNode& table : root.Require("characters").Members()) {
    if (!IsCharacterName(table.key())) {
      table.Refuse(
          "cannot name a folder; use a short name with no slash and no leading "
          "dot, other than exports or overrides");
    }
    if (!names.insert(KeyOfName(table.key())).second) {
      table.Refuse(
          "differs from another only in letter case or punctuation; rename it");
    }
    CharacterSettings& character = project.characters.emplace_back(
        ReadCharacterSettings(table, root, folder));
    character.sources.push_back(character.animate.overrides);
    character.sources.push_back(project.out / character.name /
                                kOverridesFolder);
  }
  if (names.empty()) root.Require("characters").Refuse("is empty; add one");
  return project;
}

}  // namespace gambol
