#include "film/handed.h"

#include <opencv2/core.hpp>

#include "core/text.h"
#include "film/assignment.h"

namespace gambol {

bool HandedItem::on_hand() const {
  const std::string where = cv::toLowerCase(part);
  return where.ends_with("wrist") || where.ends_with("hand");
}

HandedItem ReadHandedItem(const std::string& text) {
  const auto [item, place] =
      ReadAssignment(text, "--handed", "\"the watch=left wrist\"");
  const std::size_t space = place.find(' ');
  HandedItem handed{
      .item = item,
      .own_left = PlaceAmong(place.substr(0, space),
                             std::array{"left", "right"}, "--handed") == 0};
  if (space != std::string::npos) {
    handed.part = TrimmedText(place.substr(space));
  }
  return handed;
}

ItemPlacement PlaceItem(const HandedItem& item, Bearing bearing) {
  ItemPlacement placement;
  if (bearing.view != FilmView::kSide) {
    const bool from_behind = bearing.view == FilmView::kBack ||
                             bearing.view == FilmView::kBackDiagonal;
    placement.picture_left = item.own_left == from_behind;
  }
  if (!bearing.end_on()) placement.near = item.own_left == bearing.leftward;
  return placement;
}

}  // namespace gambol
