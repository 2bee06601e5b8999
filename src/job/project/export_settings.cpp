#include "job/project/export_settings.h"

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/paths.h"
#include "core/user_files.h"

namespace gambol {

namespace {

constexpr auto kExportKeys =
    std::to_array<std::string_view>({"to", "out", "scale", "demo"});
constexpr std::size_t kMaxExports = 64;

std::vector<std::string> ReadTargets(const JsonNode& node) {
  const std::vector<std::string> known = ExportTargets();
  const std::vector<std::string_view> names(known.begin(), known.end());
  std::vector<std::string> targets;
  for (const JsonNode& target : node.IsText()
                                    ? std::span(&node, 1)
                                    : node.Items(1, known.size(), "targets")) {
    targets.push_back(known[target.Choice(names)]);
  }
  return targets;
}

ExportSettings ReadOne(const JsonNode& table, const Path& folder,
                       const Path& moves) {
  table.AllowOnly(kExportKeys);
  ExportSettings settings{
      .options = {.targets = ReadTargets(table.Require("to"))},
      .out = moves / "exports",
      .written = table.Dump()};
  if (const JsonNode* out = table.Find("out")) {
    settings.out = ReadPath(*out, folder);
    // A build clears away what is half written there, even another shard's.
    if (ResolvedFolder(settings.out) == ResolvedFolder(moves)) {
      out->Refuse(
          "is the project's own out; choose a folder inside it, or elsewhere");
    }
  }
  if (const JsonNode* scale = table.Find("scale")) {
    settings.options.scale = scale->Number(0.01, 16);
  }
  if (const JsonNode* demo = table.Find("demo")) {
    settings.options.demo = demo->Boolean();
  }
  try {
    CheckExportOptions(settings.options);
  } catch (const Error& error) {
    table.Refuse(std::string("cannot be made: ") + error.what());
  }
  return settings;
}

bool Collide(const ExportSettings& a, const ExportSettings& b) {
  return ResolvedFolder(a.out) == ResolvedFolder(b.out) &&
         std::ranges::find_first_of(a.options.targets, b.options.targets) !=
             a.options.targets.end();
}

}  // namespace

std::vector<ExportSettings> ReadExportSettings(const JsonNode& node,
                                               const Path& folder,
                                               const Path& moves) {
  std::vector<ExportSettings> exports;
  for (const JsonNode& table : node.IsList()
                                   ? node.Items(0, kMaxExports, "exports")
                                   : std::span(&node, 1)) {
    const ExportSettings settings = ReadOne(table, folder, moves);
    for (const ExportSettings& earlier : exports) {
      if (Collide(earlier, settings)) {
        table.Refuse(
            "would write the files of an earlier one; give it another out");
      }
    }
    exports.push_back(settings);
  }
  return exports;
}

}  // namespace gambol
