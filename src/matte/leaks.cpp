#include "matte/leaks.h"

#include <limits>
#include <map>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "image/box.h"
#include "image/pieces.h"

// A watershed of the distance to the nearest line divides the paper into rooms
// at its narrowest passages.

namespace gambol {
namespace {

constexpr int kRoomsSide = 400;  // Pixels, at most, for finding the rooms.
constexpr double kWidestLeak = 0.055;  // Of the drawing's long side.
// A passage is a leak if it is under this share of the width of the room.
constexpr float kNarrowing = 0.7F;
constexpr int kStepsInPixel = 4;  // To which distances are rounded.
// Of a room's walls: the most that is open to the outside, and the least that
// has the outside just beyond it, which is within that share of the drawing.
constexpr double kMostOpen = 0.2;
constexpr double kLeastOuterWall = 0.3;
constexpr double kThickestWall = 0.018;

constexpr int kOutside = 0;
const std::array<cv::Point, 4> kSides{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};

// Rooms, which merge as the flood goes down from the middle of each.
class Rooms {
 public:
  explicit Rooms(int widest_leak) : widest_leak_(widest_leak) {}

  int Start(int depth) {
    parents_.push_back(static_cast<int>(parents_.size()));
    depths_.push_back(depth);
    return parents_.back();
  }

  int Root(int room) {
    while (parents_[room] != room) {
      room = parents_[room] = parents_[parents_[room]];
    }
    return room;
  }

  // Two rooms meet at that depth, and become one unless it is a leak.
  void Meet(int one, int other, int depth) {
    one = Root(one);
    other = Root(other);
    if (depths_[one] < depths_[other]) std::swap(one, other);
    if (2 * depth > widest_leak_ || depth > kNarrowing * depths_[other]) {
      parents_[other] = one;
    }
  }

 private:
  int widest_leak_;
  std::vector<int> parents_{kOutside};
  std::vector<int> depths_{std::numeric_limits<int>::max()};
};

// To the nearest line, in steps.
cv::Mat1b DepthsOf(const Mask& drawn) {
  cv::Mat1f distance;
  cv::distanceTransform(~drawn, distance, cv::DIST_L2, cv::DIST_MASK_5);
  cv::Mat1b depths;
  distance.convertTo(depths, CV_8U, kStepsInPixel);
  return depths;
}

// Each pixel's room; -1 on a line. The border must be clear.
cv::Mat1i FindRooms(const cv::Mat1b& depths, double widest_leak) {
  cv::Mat1i labels(depths.size(), kOutside);
  const cv::Rect within = Inflated({{}, depths.size()}, -1);
  labels(within) = -1;
  std::array<std::vector<cv::Point>, 256> levels;
  for (int y = within.y; y < within.br().y; ++y) {
    for (int x = within.x; x < within.br().x; ++x) {
      levels[depths(y, x)].emplace_back(x, y);
    }
  }
  Rooms rooms(cvRound(widest_leak * kStepsInPixel));
  for (int depth = 255; depth > 0; --depth) {
    for (const cv::Point at : levels[depth]) {
      int deepest = -1;
      for (const cv::Point step : kSides) {
        const int room = labels(at + step);
        if (room < 0) {
          continue;
        }
        if (labels(at) >= 0 && labels(at) != room) {
          rooms.Meet(labels(at), room, depth);
        }
        if (depths(at + step) <= deepest) continue;
        deepest = depths(at + step);
        labels(at) = room;
      }
      if (labels(at) < 0) labels(at) = rooms.Start(depth);
    }
  }
  for (int& label : labels) {
    if (label >= 0) label = rooms.Root(label);
  }
  return labels;
}

// Lengths round a room.
struct Walls {
  int length = 0;
  int outer = 0;
  int open = 0;
  std::map<int, int> doors;  // The depth of the widest into each room.
  bool enclosed = false;
};

std::map<int, Walls> MeasureWalls(const cv::Mat1i& labels,
                                  const cv::Mat1b& depths, int thickest_wall) {
  const Mask outer = Grown(labels == kOutside, thickest_wall);
  std::map<int, Walls> rooms;
  ForEachInside(labels > kOutside, [&](cv::Point at) {
    for (const cv::Point step : kSides) {
      const int beyond = labels(at + step);
      if (beyond == labels(at)) continue;
      Walls& walls = rooms[labels(at)];
      ++walls.length;
      if (outer(at) != 0) ++walls.outer;
      if (beyond == kOutside) ++walls.open;
      if (beyond < 0) continue;
      walls.doors[beyond] = std::max<int>(walls.doors[beyond], depths(at));
    }
  });
  return rooms;
}

// Those behind the outline, and then those whose widest door leads to one.
Mask EnclosedRooms(const Mask& drawn, double side) {
  const cv::Mat1b depths = DepthsOf(drawn);
  const cv::Mat1i labels = FindRooms(depths, kWidestLeak * side);
  std::map<int, Walls> rooms =
      MeasureWalls(labels, depths, 2 + cvCeil(kThickestWall * side));
  Mask enclosed = Mask::zeros(labels.size());
  for (bool grew = true; std::exchange(grew, false);) {
    for (auto& [label, walls] : rooms) {
      if (walls.enclosed || walls.open > kMostOpen * walls.length) continue;
      int inward = 0;
      for (const auto& [beyond, depth] : walls.doors) {
        if (beyond != kOutside && rooms.at(beyond).enclosed) {
          inward = std::max(inward, depth);
        }
      }
      walls.enclosed = inward > walls.doors[kOutside] ||
                       walls.outer > kLeastOuterWall * walls.length;
      grew = grew || walls.enclosed;
    }
  }
  ForEachInside(labels > kOutside, [&](cv::Point at) {
    if (rooms.at(labels(at)).enclosed) enclosed(at) = 255;
  });
  return enclosed;
}

}  // namespace

Mask WithLeaksSealed(const Mask& drawn) {
  const cv::Rect box = BoxWithMargin(drawn, 0);
  const int side = std::max(box.width, box.height);
  if (side == 0) return drawn;
  const int scale = 1 + side / kRoomsSide;
  const int margin = cvCeil(kWidestLeak * side) + 3 * scale;
  Mask page;
  cv::copyMakeBorder(drawn(box), page, margin, margin, margin, margin,
                     cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
  Mask small;
  cv::resize(page, small, page.size() / scale, 0, 0, cv::INTER_AREA);
  const Mask enclosed = EnclosedRooms(small > 0, 1.0 * side / scale);
  // Lines are a pixel too thick at that size.
  cv::resize(Grown(enclosed, 1), page, page.size());
  Mask sealed = drawn.clone();
  sealed(box) |= page({{margin, margin}, box.size()}) >= kSolidAlpha;
  return WithoutHoles(sealed);
}

}  // namespace gambol
