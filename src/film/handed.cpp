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

ItemPlacement PlaceItem(const HandedItem& item, Direction direction) {
  ItemPlacement placement;
  if (direction.view != FilmView::kSide) {
    placement.picture_left = item.own_left == direction.from_behind();
  }
  if (!direction.end_on()) placement.near = item.own_left == direction.leftward;
  return placement;
}

}  // namespace gambol
