#include "export/packing.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>

// The skyline method, from Jukka Jylänki's "A Thousand Ways to Pack the Bin":
// the tallest box first, each as high on the page as it will go.

namespace gambol {
namespace {

constexpr int kWidthsTried = 96;
// Of a square page's width. Wider apart, a page would waste a GPU's limit.
constexpr double kNarrowest = 0.5;
constexpr double kWidest = 2;

// The filled part of the page reaches down to `y`, from `x` to the next step.
using Skyline = std::vector<cv::Point>;

cv::Point HighestRoom(const Skyline& skyline, int box_width, int page_width) {
  cv::Point best(0, INT_MAX);
  for (auto step = skyline.begin();
       step != skyline.end() && step->x + box_width <= page_width; ++step) {
    int y = 0;
    for (auto under = step;
         under != skyline.end() && under->x < step->x + box_width && y < best.y;
         ++under) {
      y = std::max(y, under->y);
    }
    if (y < best.y) best = {step->x, y};
  }
  return best;
}

void Fill(Skyline& skyline, cv::Rect box) {
  const auto first =
      std::ranges::lower_bound(skyline, box.x, {}, &cv::Point::x);
  const auto last =
      std::ranges::upper_bound(skyline, box.br().x, {}, &cv::Point::x);
  const cv::Point beyond(box.br().x, std::prev(last)->y);
  skyline.insert(skyline.erase(first, last), {{box.x, box.br().y}, beyond});
}

// No box may be wider than the page.
Packing PackAtWidth(std::span<const cv::Size> boxes, int width) {
  std::vector<int> order(boxes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int i) {
    return std::tuple(-boxes[i].height, -boxes[i].width, i);
  });
  Packing packing{.corners = std::vector<cv::Point>(boxes.size())};
  Skyline skyline = {{0, 0}};
  cv::Rect filled;
  for (const int i : order) {
    const cv::Rect box(HighestRoom(skyline, boxes[i].width, width), boxes[i]);
    Fill(skyline, box);
    filled |= box;
    packing.corners[i] = box.tl();
  }
  packing.size = filled.size();
  return packing;
}

int Widest(std::span<const cv::Size> boxes) {
  return std::ranges::max(boxes, {}, &cv::Size::width).width;
}

}  // namespace

bool FitsIn(std::span<const cv::Size> boxes, int side) {
  return Widest(boxes) <= side && PackAtWidth(boxes, side).size.height <= side;
}

Packing Pack(std::span<const cv::Size> boxes, int side) {
  double area = 0;
  for (const cv::Size box : boxes) area += box.area();
  const double least =
      std::clamp<double>(kNarrowest * std::sqrt(area), Widest(boxes), side);
  const double most =
      std::clamp<double>(kWidest * std::sqrt(area), least, side);
  Packing best = PackAtWidth(boxes, side);
  const auto cost = [&](cv::Size size) {
    return std::pair(size.width > most, size.area());
  };
  for (int i = 0; i <= kWidthsTried; ++i) {
    const double width = std::lerp(least, most, 1.0 * i / kWidthsTried);
    Packing packing = PackAtWidth(boxes, static_cast<int>(width));
    if (packing.size.height <= side && cost(packing.size) < cost(best.size)) {
      best = std::move(packing);
    }
  }
  return best;
}

}  // namespace gambol
