#include "film/item_search.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr double kHueSlack = 20;  // Degrees.
constexpr double kLeastSaturation = 0.45;
constexpr double kLeastValue = 0.25;
constexpr int kStrapSlack = 32;       // Levels in any channel.
constexpr double kCrumbShare = 0.25;  // Of the largest blob.
// In body heights:
constexpr double kMergeReach = 0.02;
constexpr double kLeastBandSide = 0.016;  // Any thinner is an outline.
constexpr double kFarHandLead = 0.1;      // There a far hand clears the body.
constexpr double kDiagonalSlack = 0.05;   // An arm may swing past the middle.
// Of the frames.
constexpr double kShownInProfile = 0.75;
constexpr double kShownOtherwise = 0.5;

cv::Mat3f HsvOf(const cv::Mat& rgb) {
  cv::Mat pixels;
  rgb.convertTo(pixels, CV_32F, 1 / 255.0);
  cv::cvtColor(pixels, pixels, cv::COLOR_RGB2HSV);
  return pixels;
}

cv::Vec3f HsvOf(const cv::Vec3b& rgb) { return HsvOf(cv::Mat3b(1, 1, rgb))(0); }

Mask MarkerPixels(const Picture& figure, const cv::Vec3b& marker) {
  const cv::Mat3f hsv = HsvOf(figure);
  const double hue = HsvOf(marker)[0];
  Mask found = Mask::zeros(figure.size());
  for (const double middle : {hue - 360, hue, hue + 360}) {
    Mask within;
    cv::inRange(hsv,
                cv::Scalar(middle - kHueSlack, kLeastSaturation, kLeastValue),
                cv::Scalar(middle + kHueSlack, 1, 1), within);
    found |= within;
  }
  return found;
}

Mask StrapPixels(const Picture& figure, const ItemMarks& marks) {
  const cv::Vec3b strap = *marks.strap;
  const cv::Scalar colour(strap[0], strap[1], strap[2], 255);
  const cv::Scalar slack = cv::Scalar::all(kStrapSlack);
  Mask found;
  cv::inRange(figure, colour - slack, colour + slack, found);
  found.rowRange(0, cvRound(marks.zone[0] * found.rows)) = 0;
  found.rowRange(cvRound(marks.zone[1] * found.rows), found.rows) = 0;
  const int thinnest = std::max(1, cvRound(kLeastBandSide * found.rows / 2));
  return Grown(Shrunk(found, thinnest), thinnest);
}

}  // namespace

void RequireVividMarker(const cv::Vec3b& marker) {
  const cv::Vec3f hsv = HsvOf(marker);
  if (hsv[1] < kLeastSaturation || hsv[2] < kLeastValue) {
    throw Error(
        "the marker's colour is too grey or dark to find; name a vivid colour "
        "that only the item has");
  }
}

ItemsInFrame FindItems(const Picture& figure, const ItemMarks& marks) {
  const cv::Rect body = PaintedBounds(figure, kSolidAlpha);
  ItemsInFrame found;
  if (body.empty()) return found;
  const Mask solid = Silhouette(figure(body));
  const cv::Moments mass = cv::moments(solid, true);
  const double height = body.height;
  const auto sighting = [&](const Piece& piece, const Mask& pixels) {
    const double middle = piece.box.x + (piece.box.width - 1) / 2.0;
    return ItemSighting{
        piece.box + body.tl(),
        piece.Mean(pixels) / 255 * piece.area / (height * height),
        (middle - mass.m10 / mass.m00) / height};
  };

  const Mask marked = MarkerPixels(figure(body), marks.marker) & solid;
  const int reach = cvCeil(kMergeReach * height / 2);
  double largest = marks.marker_area;
  for (const Piece& piece : FindPieces(Grown(marked, reach))) {
    found.markers.push_back(sighting(piece, marked));
    largest = std::max(largest, found.markers.back().area);
  }
  std::erase_if(found.markers, [&](const ItemSighting& marker) {
    return marker.area < kCrumbShare * largest;
  });
  if (!marks.strap) return found;

  const Mask strap = StrapPixels(figure(body), marks);
  const Mask by_marker = Grown(marked, 2 * reach);
  for (const Piece& piece : FindPieces(strap)) {
    if (piece.Most(by_marker) == 0) {
      found.bands.push_back(sighting(piece, strap));
    }
  }
  return found;
}

std::string FaultIn(const ItemsInFrame& found, const HandedItem& item,
                    Direction direction) {
  const std::size_t places = found.markers.size() + found.bands.size();
  if (places == 0) return "";
  if (places > 1) return "it shows in more than one place";
  const double across =
      (found.markers.empty() ? found.bands : found.markers)[0].across;
  const auto [picture_left, near] = PlaceItem(item, direction);
  if (picture_left) {
    const double astray = *picture_left ? across : -across;
    return astray > (direction.diagonal() ? kDiagonalSlack : 0)
               ? "it is on the wrong side of the picture"
               : "";
  }
  const double ahead = direction.leftward ? -across : across;
  return *near || (item.on_hand() && ahead >= kFarHandLead)
             ? ""
             : "it shows where the body should hide it";
}

int LeastShowings(int frames, const HandedItem& item, Direction direction,
                  bool gait) {
  if (PlaceItem(item, direction).near == false) {
    return gait && item.on_hand() ? 1 : 0;  // A swinging arm comes into view.
  }
  return cvCeil(frames * (direction.view == FilmView::kSide ? kShownInProfile
                                                            : kShownOtherwise));
}

}  // namespace gambol
