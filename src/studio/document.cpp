#include "studio/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/error.h"
#include "core/json_node.h"
#include "core/limits.h"
#include "core/text_file.h"
#include "image/box.h"

namespace gambol {

Json ParseChoices(const std::string& text, const Path& file) {
  if (text.size() > kMaxJsonBytes) {
    throw Error(fmt::format("{} would be over {} MB; undo some of the changes",
                            file.filename().string(), kMaxJsonBytes >> 20));
  }
  std::ignore = JsonNode::Parse(text, file.filename()).Members();
  return Json::parse(text, nullptr, /*allow_exceptions=*/true,
                     /*ignore_comments=*/true);
}

Json SavedChoices(const Path& file) {
  if (!std::filesystem::exists(file)) return Json::object();
  return ParseChoices(ReadText(file), file);
}

Json BoxJson(cv::Rect2d box) {
  return {
      {"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

Picture Preview(const Picture& picture, int side) {
  const double scale = 1.0 * side / std::max(picture.cols, picture.rows);
  if (scale >= 1) return picture;
  return Resize(picture, ScaledSize(picture.size(), scale));
}

}  // namespace gambol
