#include "job/project/build_record.h"

#include <sys/stat.h>

#include <algorithm>

#include "core/error.h"
#include "core/read_json.h"

namespace gambol {
namespace {

constexpr std::string_view kRecordName = ".gambol-build.json";

Json Describe(const BuiltFiles& built) {
  return {{"fingerprint", built.fingerprint}, {"files", built.files}};
}

BuiltFiles ReadBuilt(const Json& built) {
  return {.fingerprint = built.at("fingerprint"), .files = built.at("files")};
}

}  // namespace

bool BuiltFiles::IsCurrent(const std::string& wanted,
                           const Path& folder) const {
  // Plain strings, as parsing each into a Path takes longer than the look-up.
  const std::string start = (folder / "").string();
  return fingerprint == wanted &&
         std::ranges::all_of(files, [&](const std::string& file) {
           // A power cut may leave a file empty.
           struct stat status{};
           return stat((start + file).c_str(), &status) == 0 &&
                  status.st_size > 0;
         });
}

BuildRecord ReadBuildRecord(const Path& folder) {
  try {
    const Json json = ReadJsonObject(folder / kRecordName);
    BuildRecord record{.made = ReadBuilt(json.at("made")),
                       .warnings = json.at("warnings"),
                       .error = json.at("error")};
    for (const auto& item : json.at("exports").items()) {
      record.exports[item.key()] = ReadBuilt(item.value());
    }
    for (const Json& move : json.at("moves")) {
      if (!IsPlainName(move.at("state").get<std::string>())) return {};
      record.moves.push_back(move);
    }
    return record;
  } catch (const Error&) {
    return {};
  } catch (const Json::exception&) {
    return {};
  }
}

void WriteBuildRecord(const Path& folder, const BuildRecord& record) {
  Json exports = Json::object();
  for (const auto& [key, built] : record.exports) {
    exports[key] = Describe(built);
  }
  ReplaceFile(folder / kRecordName, FormatJson({{"made", Describe(record.made)},
                                                {"exports", exports},
                                                {"moves", record.moves},
                                                {"warnings", record.warnings},
                                                {"error", record.error}}));
}

}  // namespace gambol
