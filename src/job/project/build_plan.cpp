#include "job/project/build_plan.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "core/error.h"
#include "core/hash.h"
#include "core/parallel.h"
#include "job/project/build_record.h"
#include "job/project/build_sources.h"
#include "job/project/make_character.h"

namespace gambol {
namespace {

// Empty if the character's moves are up to date.
std::string ReasonToMake(const BuildRecord& record,
                         const std::string& fingerprint, const Path& folder,
                         bool force) {
  if (record.made.fingerprint.empty()) return "it has not been built";
  if (record.made.fingerprint != fingerprint) {
    return "its settings, its sources or gambol have changed";
  }
  if (!record.made.IsCurrent(fingerprint, folder)) return "a file is missing";
  return force ? "--force" : "";
}

Json PlanCharacter(const Project& project, const CharacterSettings& character,
                   bool force) {
  const Path folder = project.out / character.name;
  BuildRecord record = ReadBuildRecord(folder);
  const std::string fingerprint = FingerprintOf(character);
  const std::string why = ReasonToMake(record, fingerprint, folder, force);
  std::vector<std::string> targets;
  for (const ExportSettings& settings : project.exports) {
    const BuiltFiles& exported = record.exports[HashOf(settings.written)];
    if (!why.empty() || !exported.IsCurrent(fingerprint, settings.out)) {
      std::ranges::copy(settings.options.targets, std::back_inserter(targets));
    }
  }
  return {{"status", why.empty() && targets.empty() ? "unchanged" : "due"},
          {"why", why.empty() ? Json() : Json(why)},
          {"exports", targets},
          {"requests", why.empty() ? std::vector<Json>()
                                   : QuoteCharacter(character, folder)}};
}

}  // namespace

Json PlanBuild(const Project& project,
               std::span<const CharacterSettings* const> chosen, bool force) {
  std::vector<Json> items(chosen.size());
  ParallelFor(static_cast<int>(chosen.size()), [&](int index) {
    Json& item = items[index] = {{"name", chosen[index]->name}};
    try {
      item.update(PlanCharacter(project, *chosen[index], force));
    } catch (const Error& error) {
      item.update({{"status", "failed"}, {"error", error.what()}});
    }
  });
  std::vector<Json> purchases;
  for (const Json& item : items) {
    for (const Json& purchase : item.value("requests", Json::array())) {
      purchases.push_back(purchase);
    }
  }
  Json report = DescribeBill(purchases);
  report.erase("requests");  // Each character lists its own.
  report["project"] = project.file.string();
  report["characters"] = items;
  return report;
}

}  // namespace gambol
