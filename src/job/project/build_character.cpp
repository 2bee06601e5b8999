#include "job/project/build_character.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/error.h"
#include "core/file_list.h"
#include "core/hash.h"
#include "core/own_files.h"
#include "core/workroom.h"
#include "job/project/build_sources.h"
#include "job/project/make_character.h"
#include "report/index_page.h"

namespace gambol {
namespace {

Json ForLineUp(const Json& sidecar) {
  Json move;
  for (const char* key : {"state", "w", "h", "anchor", "body_h", "filter"}) {
    move[key] = sidecar.at(key);
  }
  return move;
}

void RemoveDroppedMoves(const Path& folder, const Json& before,
                        const Json& now) {
  for (const Json& old : before) {
    const auto is_it = [&](const Json& move) {
      return move["state"] == old["state"];
    };
    if (std::none_of(now.begin(), now.end(), is_it)) {
      RemoveOwnFiles(folder / old["state"].get<std::string>());
    }
  }
}

std::vector<std::string> OutputsIn(const Path& folder, const Json& moves) {
  std::vector<std::string> files;
  for (const Path& path : std::filesystem::directory_iterator(folder)) {
    const std::string name = path.filename().string();
    if (name == "index.html" || name.find(".puppet") != std::string::npos) {
      files.push_back(name);
    }
  }
  std::ranges::sort(files);
  for (const Json& move : moves) {
    const Path state = move["state"].get<std::string>();
    for (const Path& file : OwnFilesIn(folder / state)) {
      files.push_back((state / file).string());
    }
  }
  return files;
}

void Remake(const CharacterSettings& character, const Path& folder,
            const std::string& fingerprint, BuildRecord& record) {
  // Voided first, so that a killed build cannot pass for a finished one.
  record.made = {};
  record.exports.clear();
  WriteBuildRecord(folder, record);

  const MadeCharacter made = MakeCharacter(character, folder);
  RemoveDroppedMoves(folder, record.moves, made.sidecars);
  WriteIndexPage(folder, character.name);
  record.moves = Json::array();
  for (const Json& sidecar : made.sidecars) {
    record.moves.push_back(ForLineUp(sidecar));
  }
  record.warnings = made.warnings;
  record.made = {fingerprint, OutputsIn(folder, record.moves)};
  WriteBuildRecord(folder, record);
}

// An export that is no longer asked for is forgotten: another may since have
// written over its files.
void UpdateExports(const Project& project, const std::string& name,
                   BuiltCharacter& built) {
  const Path folder = project.out / name;
  BuildRecord& record = built.record;
  auto earlier = std::exchange(record.exports, {});
  std::vector<ExportSettings> due;
  for (const ExportSettings& settings : project.exports) {
    const std::string key = HashOf(settings.written);
    if (earlier[key].IsCurrent(record.made.fingerprint, settings.out)) {
      record.exports[key] = earlier[key];
    } else {
      due.push_back(settings);
    }
  }
  for (ExportSettings& settings : due) {
    std::error_code missing;
    if (std::filesystem::equivalent(settings.out, folder, missing)) {
      throw Error(
          "an export's out is this character's own folder; choose another");
    }
    built.changed = true;
    WriteBuildRecord(folder, record);
    settings.options.name = name;
    const Json report = Export(folder, settings.out, settings.options);
    record.exports[HashOf(settings.written)] = {record.made.fingerprint,
                                                report["files"]};
    for (const std::string warning : report["warnings"]) {
      if (std::ranges::count(record.warnings, warning) == 0) {
        record.warnings.push_back(warning);
      }
    }
  }
  if (!due.empty()) WriteBuildRecord(folder, record);
}

// Runs `step`, and returns why it failed, if it did.
std::string FailureOf(const std::function<void()>& step) {
  try {
    step();
    return {};
  } catch (const std::exception& error) {
    return error.what();
  }
}

void Update(const Project& project, const CharacterSettings& character,
            bool force, BuiltCharacter& built) {
  const Path folder = project.out / character.name;
  const Workroom claim(folder, "build");
  BuildRecord& record = built.record = ReadBuildRecord(folder);
  const std::string error = FailureOf([&] {
    const std::string fingerprint = FingerprintOf(character);
    if (force || !record.made.IsCurrent(fingerprint, folder)) {
      built.changed = true;
      Remake(character, folder, fingerprint, record);
    }
    UpdateExports(project, character.name, built);
  });
  if (error == record.error) return;
  record.error = error;
  WriteBuildRecord(folder, record);
}

}  // namespace

BuiltCharacter BuildCharacter(const Project& project,
                              const CharacterSettings& character, bool force) {
  BuiltCharacter built;
  const std::string error =
      FailureOf([&] { Update(project, character, force, built); });
  if (built.record.error.empty()) built.record.error = error;
  return built;
}

}  // namespace gambol
