#include "report/own_report.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/json.h"
#include "core/limits.h"

namespace gambol {
namespace fs = std::filesystem;

namespace {

bool IsOwnReport(const Path& path, std::string_view kind) {
  if (!fs::is_regular_file(path) || fs::is_empty(path)) return false;
  const Json report = Json::parse(ReadFile(path, kMaxJsonBytes), nullptr,
                                  /*allow_exceptions=*/false);
  return report.contains("kind") && report["kind"] == kind;
}

}  // namespace

void RequireRoomForReport(const Path& path, std::string_view kind) {
  if (!fs::exists(path) || IsOwnReport(path, kind)) return;
  throw Error(fmt::format(
      "{} is not this command's report; move it or write somewhere else",
      path.string()));
}

}  // namespace gambol
