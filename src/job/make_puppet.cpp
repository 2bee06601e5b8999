#include "job/make_puppet.h"

#include <fmt/format.h>

#include "core/error.h"
#include "cut/capsules.h"
#include "cut/pixel_art.h"
#include "image/box.h"

namespace gambol {
namespace {

// In body heights. A longer figure is reduced further, to bound the work.
constexpr double kMaxBodyLength = 4;
constexpr int kLeastBodyHeight = 4;  // Pixels. Less has no room for limbs.

double ScaleFor(cv::Size figure, const PuppetOptions& options) {
  const double height =
      std::max<double>(figure.height, figure.width / kMaxBodyLength);
  if (!options.scale) {
    const double scale = options.body_height / height;
    return options.enlarge ? scale : std::min(scale, 1.0);
  }
  const double scaled = height * *options.scale;
  if (scaled > kMaxBodyHeight || scaled < kLeastBodyHeight) {
    throw Error(fmt::format(
        "at a scale of {:g} the figure would be {:.0f} px tall, outside {} to "
        "{}; change the scale, or give it a body_height",
        *options.scale, scaled, kLeastBodyHeight, kMaxBodyHeight));
  }
  return *options.scale;
}

CutPuppet CutWithMargin(const Picture& figure, const Rig& rig, bool pixel_art) {
  const cv::Rect padded = Inflated({{}, figure.size()}, kCutMargin);
  return Cut(Crop(figure, padded),
             Transformed(rig, {kCutMargin, kCutMargin}, 1), pixel_art);
}

void Mirror(Picture& figure, Rig& rig) {
  Picture mirrored;
  cv::flip(figure, mirrored, 1);
  figure = mirrored;
  const auto width = static_cast<float>(figure.cols);
  for (Part& part : rig.parts) {
    for (Joint& joint : part.joints) joint.at.x = width - joint.at.x;
    for (Vec2& corner : part.outline) corner.x = width - corner.x;
  }
  for (BrushStroke& stroke : rig.strokes) {
    for (Vec2& point : stroke.points) point.x = width - point.x;
  }
}

}  // namespace

MadePuppet MakePuppet(const Picture& figure, Rig rig,
                      const PuppetOptions& options) {
  const cv::Rect bounds = PaintedBounds(figure);
  const double scale = ScaleFor(bounds.size(), options);
  const std::optional<Picture> pixel_art = AsPixelArt(figure(bounds));
  Picture fitted = pixel_art
                       ? *pixel_art
                       : Resize(figure(bounds),
                                {std::max(cvRound(bounds.width * scale), 1),
                                 std::max(cvRound(bounds.height * scale), 1)});
  const double shrinkage =
      std::sqrt(static_cast<double>(fitted.total()) / bounds.area());
  rig = Transformed(rig, -CornerOf(bounds.tl()), static_cast<float>(shrinkage));

  if (options.facing && rig.facing != Facing::kNone &&
      rig.facing != options.facing) {
    Mirror(fitted, rig);
  }
  rig.facing = options.facing.value_or(rig.facing);
  rig.motion.travel = options.travel.value_or(rig.motion.travel);
  rig.motion.style = options.style.value_or(rig.motion.style);
  return {.cut = CutWithMargin(fitted, rig, pixel_art.has_value()),
          .body_height = fitted.rows,
          .magnification = std::max(cvRound(scale / shrinkage), 1)};
}

CutPuppet CutAtFullSize(const Picture& figure, const Rig& rig) {
  return CutWithMargin(figure, rig, /*pixel_art=*/false);
}

}  // namespace gambol
