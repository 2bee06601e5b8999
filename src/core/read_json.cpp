#include "core/read_json.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"

namespace gambol {

Json ReadJsonObject(const Path& path) {
  const auto require_shallow = [&](int depth, auto /*event*/, auto& /*value*/) {
    if (depth > kMaxJsonDepth) {
      throw Error(
          fmt::format("{} nests deeper than {} levels; write the file again",
                      path.string(), kMaxJsonDepth));
    }
    return true;
  };
  Json value = Json::parse(ReadFile(path, kMaxJsonBytes), require_shallow,
                           /*allow_exceptions=*/false);
  if (!value.is_object()) {
    throw Error(fmt::format(
        "{} is truncated or is no JSON object; write the file again",
        path.string()));
  }
  return value;
}

}  // namespace gambol
