#include "export/packing.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

// The maximal rectangles method, from Jukka Jylänki's "A Thousand Ways to Pack
// the Bin": each box goes as high on the page as it can, and then as far left.

namespace gambol {
namespace {

// Many boxes pack well at any width, and take longer, so fewer widths are
// tried.
constexpr int kMostWidths = 32;
constexpr int kPlacementsTried = 4096;
// Of a square page's width. Wider apart, a page would waste a GPU's limit.
constexpr double kNarrowest = 0.5;
constexpr double kWidest = 2;
constexpr int kEndless = 1 << 30;  // The height of a page being filled.

enum class Order : std::uint8_t { kTallestFirst, kLargestFirst };

bool Holds(cv::Rect outer, cv::Rect inner) {
  return outer.x <= inner.x && outer.y <= inner.y &&
         outer.br().x >= inner.br().x && outer.br().y >= inner.br().y;
}

// The largest empty rectangles of a page, which may overlap.
class Room {
 public:
  // No box will be narrower or shorter than `least`.
  Room(int width, cv::Size least)
      : least_(least), spaces_{{0, 0, width, kEndless}} {}

  // The box must not be wider than the page.
  cv::Rect Take(cv::Size size) {
    cv::Point best(0, kEndless);
    for (const cv::Rect space : spaces_) {
      if (space.width >= size.width && space.height >= size.height &&
          std::pair(space.y, space.x) < std::pair(best.y, best.x)) {
        best = space.tl();
      }
    }
    const cv::Rect box(best, size);
    std::vector<cv::Rect> cut;
    std::erase_if(spaces_, [&](cv::Rect space) {
      if ((space & box).empty()) return false;
      cut.push_back(space);
      return true;
    });
    for (const cv::Rect space : cut) {
      const auto [right, bottom] = box.br();
      Keep({space.x, space.y, box.x - space.x, space.height});
      Keep({space.x, space.y, space.width, box.y - space.y});
      Keep({right, space.y, space.br().x - right, space.height});
      Keep({space.x, bottom, space.width, space.br().y - bottom});
    }
    return box;
  }

 private:
  void Keep(cv::Rect fresh) {
    if (fresh.width < least_.width || fresh.height < least_.height ||
        std::ranges::any_of(
            spaces_, [&](cv::Rect old) { return Holds(old, fresh); })) {
      return;
    }
    std::erase_if(spaces_, [&](cv::Rect old) { return Holds(fresh, old); });
    spaces_.push_back(fresh);
  }

  cv::Size least_;
  std::vector<cv::Rect> spaces_;
};

Packing PackAtWidth(std::span<const cv::Size> boxes, int width, Order order) {
  std::vector<int> queue(boxes.size());
  std::iota(queue.begin(), queue.end(), 0);
  std::ranges::sort(queue, {}, [&](int i) {
    const int first =
        order == Order::kTallestFirst ? boxes[i].height : boxes[i].area();
    return std::tuple(-first, -boxes[i].width, i);
  });
  Room room(width, {std::ranges::min(boxes, {}, &cv::Size::width).width,
                    std::ranges::min(boxes, {}, &cv::Size::height).height});
  Packing packing{.corners = std::vector<cv::Point>(boxes.size())};
  cv::Rect filled;
  for (const int i : queue) {
    const cv::Rect box = room.Take(boxes[i]);
    filled |= box;
    packing.corners[i] = box.tl();
  }
  packing.size = filled.size();
  return packing;
}

int Widest(std::span<const cv::Size> boxes) {
  return std::ranges::max(boxes, {}, &cv::Size::width).width;
}

Packing PackInRows(std::span<const cv::Size> boxes, int side) {
  double area = 0;
  for (const cv::Size box : boxes) area += box.area();
  const double least =
      std::clamp<double>(kNarrowest * std::sqrt(area), Widest(boxes), side);
  const double most =
      std::clamp<double>(kWidest * std::sqrt(area), least, side);
  const auto cost = [&](cv::Size size) {
    return std::pair(size.width > most, size.area());
  };
  const int widths = std::clamp(
      kPlacementsTried / static_cast<int>(boxes.size()), 2, kMostWidths);
  Packing best = PackAtWidth(boxes, side, Order::kTallestFirst);
  for (int i = 0; i <= widths; ++i) {
    const auto width =
        static_cast<int>(std::lerp(least, most, 1.0 * i / widths));
    for (const Order order : {Order::kTallestFirst, Order::kLargestFirst}) {
      Packing packing = PackAtWidth(boxes, width, order);
      if (packing.size.height <= side && cost(packing.size) < cost(best.size)) {
        best = std::move(packing);
      }
    }
  }
  return best;
}

}  // namespace

bool FitsIn(std::span<const cv::Size> boxes, int side) {
  return Widest(boxes) <= side &&
         PackAtWidth(boxes, side, Order::kTallestFirst).size.height <= side;
}

Packing Pack(std::span<const cv::Size> boxes, int side) {
  Packing in_rows = PackInRows(boxes, side);
  std::vector<cv::Size> turned(boxes.begin(), boxes.end());
  for (cv::Size& box : turned) std::swap(box.width, box.height);
  if (!FitsIn(turned, side)) return in_rows;

  Packing in_columns = PackInRows(turned, side);
  if (in_columns.size.area() >= in_rows.size.area()) return in_rows;
  std::swap(in_columns.size.width, in_columns.size.height);
  for (cv::Point& corner : in_columns.corners) std::swap(corner.x, corner.y);
  return in_columns;
}

}  // namespace gambol
