#include "rig/strokes.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "image/alpha.h"
#include "rig/parts_json.h"
#include "rig/pixel_points.h"

namespace gambol {
namespace {

constexpr std::size_t kMaxStrokes = 1000;
constexpr std::size_t kMaxStrokePoints = 1000;
constexpr double kLeastBrush = 0.5;  // Pixels of radius.
constexpr double kMostBrush = 4096;
constexpr auto kStrokeKeys =
    std::to_array<std::string_view>({"part", "erase", "radius", "points"});

// The part of the picture that a stroke reaches.
cv::Rect ReachOf(const BrushStroke& stroke, cv::Size size) {
  cv::Rect reach;
  const int side = 2 * cvCeil(stroke.radius) + 4;
  for (const Vec2 point : stroke.points) {
    reach |= cv::Rect(cvFloor(point.x) - side / 2, cvFloor(point.y) - side / 2,
                      side, side);
  }
  return reach & cv::Rect({}, size);
}

Mask CoverOf(const BrushStroke& stroke, cv::Rect box, cv::LineTypes edge) {
  Mask cover = Mask::zeros(box.size());
  const auto pixel = [&](Vec2 point) { return PixelAt(point) - box.tl(); };
  Vec2 from = stroke.points.front();
  for (const Vec2 to : stroke.points) {
    cv::line(cover, pixel(from), pixel(to), 255, cvRound(2 * stroke.radius) | 1,
             edge);
    from = to;
  }
  return cover;
}

}  // namespace

std::vector<BrushStroke> ReadStrokes(const JsonNode& node, cv::Size size,
                                     float scale) {
  std::vector<BrushStroke> strokes;
  for (const JsonNode& item : node.Items(0, kMaxStrokes, "strokes")) {
    item.AllowOnly(kStrokeKeys);
    BrushStroke& stroke = strokes.emplace_back();
    if (const JsonNode* part = item.Find("part")) stroke.part = part->Text();
    if (const JsonNode* erase = item.Find("erase")) {
      stroke.erase = erase->Boolean();
    }
    stroke.radius = static_cast<float>(
        std::min(item.Require("radius").Number(kLeastBrush, kMostBrush) * scale,
                 kMostBrush));
    for (const JsonNode& point :
         item.Require("points").Items(1, kMaxStrokePoints, "points")) {
      stroke.points.push_back(ReadPoint(point, size) * scale);
    }
  }
  return strokes;
}

Json StrokesJson(std::span<const BrushStroke> strokes, cv::Size size) {
  Json list = Json::array();
  for (const BrushStroke& stroke : strokes) {
    Json item;
    if (!stroke.part.empty()) item["part"] = stroke.part;
    if (stroke.erase) item["erase"] = true;
    item["radius"] = std::max(Rounded(stroke.radius, 1), kLeastBrush);
    for (const Vec2 point : stroke.points) {
      item["points"].push_back(PointJson(point, size));
    }
    list.push_back(item);
  }
  return list;
}

void RequireStrokedParts(const JsonNode& node, const Rig& rig) {
  for (const JsonNode& item : node.Items(0, kMaxStrokes, "strokes")) {
    const JsonNode* part = item.Find("part");
    if (part != nullptr &&
        std::ranges::count(rig.parts, part->Text(), &Part::name) == 0) {
      part->Refuse("names no part; name one, or remove the stroke");
    }
  }
}

Picture Brushed(const Picture& figure, const Picture& picture,
                std::span<const BrushStroke> strokes) {
  Picture brushed = figure.clone();
  const cv::LineTypes edge = HasSoftEdges(figure) ? cv::LINE_AA : cv::LINE_8;
  for (const BrushStroke& stroke : strokes) {
    if (!stroke.part.empty()) continue;
    const cv::Rect box = ReachOf(stroke, figure.size());
    const Mask cover = CoverOf(stroke, box, edge);
    for (int y = 0; y < box.height; ++y) {
      for (int x = 0; x < box.width; ++x) {
        cv::Vec4b& pixel = brushed(box.y + y, box.x + x);
        cv::Vec4b given = picture(box.y + y, box.x + x);
        given[kAlpha] = std::min(given[kAlpha], cover(y, x));
        if (stroke.erase) {
          pixel[kAlpha] = std::min<uchar>(pixel[kAlpha], 255 - cover(y, x));
        } else if (given[kAlpha] > pixel[kAlpha]) {
          pixel = given;
        }
      }
    }
  }
  return brushed;
}

}  // namespace gambol
