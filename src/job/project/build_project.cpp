#include "job/project/build_project.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "core/workroom.h"
#include "job/character/character.h"
#include "job/project/build_character.h"
#include "job/project/build_plan.h"
#include "report/index_page.h"
#include "report/line_up.h"

namespace gambol {
namespace {

std::vector<const CharacterSettings*> Choose(const Project& project,
                                             const BuildOptions& options) {
  for (const std::string& name : options.only) {
    if (std::ranges::count(project.characters, name,
                           &CharacterSettings::name) == 0) {
      throw Error(fmt::format(
          "{} has no [characters.{}]; give --only a name that it lists",
          project.file.string(), name));
    }
  }
  std::vector<const CharacterSettings*> chosen;
  int turn = 0;
  for (const CharacterSettings& character : project.characters) {
    const bool asked = options.only.empty() ||
                       std::ranges::count(options.only, character.name) > 0;
    if (asked && turn++ % options.shards == options.shard - 1) {
      chosen.push_back(&character);
    }
  }
  return chosen;
}

Json Describe(const std::string& name, const BuiltCharacter& built) {
  const BuildRecord& record = built.record;
  Json item = {{"name", name},
               {"status", built.changed ? "made" : "unchanged"},
               {"warnings", record.warnings}};
  if (!record.error.empty()) {
    item.update({{"status", "failed"}, {"error", record.error}});
  }
  return item;
}

CastMember AsCastMember(const std::string& name, const BuildRecord& record) {
  CastMember member{.name = name, .error = record.error};
  if (!record.error.empty() || record.made.fingerprint.empty()) return member;
  member.warnings = record.warnings;
  for (const Json& move : record.moves) {
    member.body_height = std::max<int>(member.body_height, move.at("body_h"));
    member.moves.push_back(
        {.state = move.at("state"),
         .cell = {move.at("w"), move.at("h")},
         .anchor = {move.at("anchor").at(0), move.at("anchor").at(1)},
         .crisp = move.at("filter") == "nearest"});
  }
  return member;
}

// Such as Hero.cut.json or hero.png.cut.json, where hero.cut.json was meant.
std::vector<std::string> MisnamedCutFiles(const Project& project) {
  const auto owner = [](const Path& file) {
    const std::string name = file.filename().string();
    return cv::toLowerCase(name.substr(0, name.find('.')));
  };
  std::set<Path> used;
  std::map<std::string, Path> lacking;  // By owner.
  for (const CharacterSettings& character : project.characters) {
    const Path& input = character.input;
    if (input.empty()) continue;
    const Path cut = IsCutFile(input) ? input : CutFileBeside(input);
    used.insert(cut.filename());
    if (!std::filesystem::exists(cut)) lacking[owner(cut)] = cut;
  }
  std::vector<std::string> warnings;
  const Path folder = project.file.parent_path() / ".";
  for (const Path& file :
       std::set<Path>(std::filesystem::directory_iterator(folder), {})) {
    const std::string name = file.filename().string();
    if (cv::toLowerCase(name).find(".cut") != std::string::npos &&
        lacking.contains(owner(file)) && !used.contains(name)) {
      warnings.push_back(fmt::format("{} is not read; to use it, name it {}",
                                     name, lacking[owner(file)].string()));
    }
  }
  return warnings;
}

// Other shards may be finishing too, so theirs are read under a claim: the
// page that is written last has everyone.
Path WritePage(const Project& project, std::vector<CastMember> cast) {
  const Workroom claim(project.out, "build");
  for (std::size_t i = 0; i < cast.size(); ++i) {
    const std::string& name = project.characters[i].name;
    if (cast[i].name.empty()) {
      cast[i] = AsCastMember(name, ReadBuildRecord(project.out / name));
    }
  }
  const Path folder = std::filesystem::canonical(project.file).parent_path();
  return WriteLineUp(project.out, folder.filename().string(), cast);
}

}  // namespace

Json BuildProject(const Path& path, const BuildOptions& options,
                  const Progress& progress) {
  const Project project = ReadProject(path);
  const std::vector<const CharacterSettings*> chosen = Choose(project, options);
  CheckIndexPage(project.out);
  if (options.dry_run) return PlanBuild(project, chosen, options.force);

  std::vector<Json> items(chosen.size());
  std::vector<CastMember> cast(project.characters.size());
  std::atomic<int> finished = 0;
  ParallelFor(static_cast<int>(chosen.size()), [&](int index) {
    const CharacterSettings& character = *chosen[index];
    progress(character.name, finished / static_cast<double>(chosen.size()));
    const BuiltCharacter built =
        BuildCharacter(project, character, options.force);
    items[index] = Describe(character.name, built);
    cast[&character - project.characters.data()] =
        AsCastMember(character.name, built.record);
    ++finished;
  });

  Json report = {{"kind", "build-report"}, {"project", project.file.string()}};
  for (const char* status : {"made", "unchanged", "failed"}) {
    report[status] = std::ranges::count_if(
        items, [&](const Json& item) { return item["status"] == status; });
  }
  report["page"] = WritePage(project, std::move(cast)).string();
  std::set<std::string> export_folders;
  for (const ExportSettings& settings : project.exports) {
    if (!std::filesystem::exists(settings.out)) continue;
    export_folders.insert(settings.out.lexically_normal().string());
  }
  report["exports"] = export_folders;
  report["warnings"] = MisnamedCutFiles(project);
  report["characters"] = items;
  return report;
}

}  // namespace gambol
