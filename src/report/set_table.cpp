#include "report/set_table.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"

namespace gambol {
namespace {

constexpr std::string_view kHeading =
    "| direction | state | kind | cycle | period | seam | frames | status |\n"
    "|---|---|---|---|---|---|---|---|\n";

// Stays text in a Markdown table.
std::string TableCell(const Json& value) {
  if (value.is_null()) return "-";
  if (!value.is_string()) return value.dump();
  std::string cell;
  for (const char letter : value.get<std::string>()) {
    if (std::string_view("\\|<&[*`").find(letter) != std::string_view::npos) {
      cell += '\\';
    }
    cell += letter == '\n' ? ' ' : letter;
  }
  return cell;
}

}  // namespace

void CheckSetTable(const Path& folder) {
  const Path path = folder / "table.md";
  if (!std::filesystem::exists(path) ||
      ReadFile(path, kMaxJsonBytes).starts_with(kHeading)) {
    return;
  }
  throw Error(fmt::format(
      "{} was not written by gambol; move it or choose another --out-dir",
      path.string()));
}

Path WriteSetTable(const Path& folder, const Json& report) {
  std::string table(kHeading);
  for (const Json& item : report["items"]) {
    // The item's name, less its state: "side", or "side-left".
    std::string direction = item["item"];
    direction.resize(direction.size() -
                     item["state"].get<std::string>().size() - 1);
    table += fmt::format("| {} | {} |", direction, TableCell(item["state"]));
    const Json loop = item.value("loop", Json::object());
    for (const char* key : {"kind", "cycle", "period", "seam_ratio", "n_out"}) {
      table += fmt::format(" {} |", TableCell(loop.value(key, Json())));
    }
    table += item["ok"] ? " OK |\n"
                        : fmt::format(" FAILED at {}: {} |\n",
                                      TableCell(item.value("stage", Json())),
                                      TableCell(item["error"]));
  }
  const Path path = folder / "table.md";
  ReplaceFile(path, table);
  return path;
}

}  // namespace gambol
