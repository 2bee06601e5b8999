#include "rig/cut_values.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/user_files.h"

namespace gambol {
namespace {

constexpr double kLeastRadius = 0.1;  // Pixels.
// Pixels. On a picture this large, points are written as whole numbers.
constexpr int kWholePixelSide = 256;

Vec2 PointFrom(const JsonNode& node, std::span<const JsonNode> numbers,
               cv::Size size) {
  const double x = numbers[0].Number(-1e9, 1e9);
  const double y = numbers[1].Number(-1e9, 1e9);
  if (x < 0 || y < 0 || x > size.width || y > size.height) {
    node.Refuse(
        fmt::format("is at {:g}, {:g}, outside the picture; keep x within 0 to "
                    "{} and y within 0 to {}",
                    x, y, size.width, size.height));
  }
  return {static_cast<float>(x), static_cast<float>(y)};
}

Json Coordinate(float value, float least, int most, cv::Size size) {
  const double kept = std::clamp<double>(value, least, most);
  if (std::max(size.width, size.height) < kWholePixelSide) {
    return Rounded(kept, 1);
  }
  return std::lround(std::max(kept, std::ceil(double{least})));
}

}  // namespace

Vec2 ReadPoint(const JsonNode& node, cv::Size size) {
  return PointFrom(node, node.Items(2, 2, "numbers, x and y"), size);
}

Json PointJson(Vec2 point, cv::Size size) {
  return {Coordinate(point.x, 0, size.width, size),
          Coordinate(point.y, 0, size.height, size)};
}

Joint ReadJoint(const JsonNode& node, cv::Size size) {
  const std::span numbers =
      node.Items(2, 3, "numbers: x, y and perhaps a radius");
  Joint joint{.at = PointFrom(node, numbers, size)};
  if (numbers.size() == 3) {
    joint.radius =
        numbers[2].Number(kLeastRadius, std::max(size.width, size.height));
  }
  return joint;
}

Json JointJson(const Joint& joint, cv::Size size) {
  Json numbers = PointJson(joint.at, size);
  numbers.push_back(
      Coordinate(joint.radius, 0.25F, std::max(size.width, size.height), size));
  return numbers;
}

std::vector<Vec2> ReadOutline(const JsonNode& node, cv::Size size) {
  std::vector<Vec2> outline;
  for (const JsonNode& corner : node.Items(3, kMaxCorners, "corners")) {
    outline.push_back(ReadPoint(corner, size));
  }
  return outline;
}

Json OutlineJson(std::span<const Vec2> outline, cv::Size size) {
  Json corners = Json::array();
  for (const Vec2 corner : outline) corners.push_back(PointJson(corner, size));
  return corners;
}

Path ReadFilePath(const JsonNode& node, const Path& folder) {
  Path named = ReadPath(node, folder);
  std::error_code unusable;
  if (!std::filesystem::exists(named, unusable)) {
    node.Refuse("names no file; give its path from the cut file's folder");
  }
  return named;
}

}  // namespace gambol
