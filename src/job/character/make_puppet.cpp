#include "job/character/make_puppet.h"

#include <fmt/format.h>

#include "core/error.h"
#include "cut/capsules.h"
#include "cut/drawn_parts.h"
#include "cut/materials/redraw.h"
#include "cut/pixel_art.h"
#include "image/box.h"
#include "image/orientation.h"

namespace gambol {
namespace {

// In body heights. A longer figure is reduced further, to bound the work.
constexpr double kMaxBodyLength = 4;
constexpr int kMinScaledHeight = 4;  // Pixels. Less has no room for limbs.

double ScaleFor(cv::Size figure, const PuppetOptions& options) {
  const double height =
      std::max<double>(figure.height, figure.width / kMaxBodyLength);
  if (!options.scale) {
    const double scale = options.body_height / height;
    return options.enlarge ? scale : std::min(scale, 1.0);
  }
  const double scaled = height * *options.scale;
  if (scaled > kMaxBodyHeight || scaled < kMinScaledHeight) {
    throw Error(fmt::format(
        "at a scale of {:g} the figure would be {:.0f} px tall, outside {} to "
        "{}; change the scale, or give a body height instead",
        *options.scale, scaled, kMinScaledHeight, kMaxBodyHeight));
  }
  return *options.scale;
}

void Mirror(Picture& figure, Rig& rig) {
  figure = Flipped(figure);
  rig = Mirrored(rig, static_cast<float>(figure.cols));
}

std::optional<Picture> ArtistsPixels(const Picture& figure,
                                     const Finish& finish) {
  const bool repainted = finish.medium == PaintMedium::kVector ||
                         finish.look == PaintLook::kGouache;
  return repainted ? std::nullopt : AsPixelArt(figure);
}

// At its own size or smaller, nothing is truer to a picture than its pixels.
bool WantsVectors(const Picture& figure, const Finish& finish, double scale) {
  return finish.medium == PaintMedium::kVector ||
         (finish.medium == PaintMedium::kAuto && scale > 1 &&
          SurvivesTracing(figure, finish.materials));
}

}  // namespace

MadePuppet MakePuppet(const Picture& lifted, Rig rig,
                      const PuppetOptions& options) {
  Finish& finish = rig.finish;
  finish.medium = options.medium.value_or(finish.medium);
  finish.look = options.look.value_or(finish.look);
  const Picture figure = WithDrawnParts(lifted, rig);
  const cv::Rect bounds = PaintedBounds(figure);
  const double wanted = ScaleFor(bounds.size(), options);
  const std::optional<Picture> pixel_art =
      ArtistsPixels(figure(bounds), finish);
  const bool vectors =
      !pixel_art && WantsVectors(figure(bounds), finish, wanted);
  const double scale = vectors ? std::min(wanted, 1.0) : wanted;
  Picture fitted =
      pixel_art ? *pixel_art
                : Resize(figure(bounds), ScaledSize(bounds.size(), scale));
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
  const CutPuppet cut = FinishedCut(fitted, rig, pixel_art.has_value());
  return {.cut = vectors ? Redrawn(cut, rig, static_cast<float>(wanted / scale))
                         : cut,
          .body_height = cvRound(fitted.rows * wanted / scale),
          .magnification = std::max(cvRound(scale / shrinkage), 1),
          .medium = vectors ? PaintMedium::kVector : PaintMedium::kPixels};
}

CutPuppet CutAtFullSize(const Picture& figure, const Rig& rig) {
  const Picture whole = WithDrawnParts(figure, rig);
  const cv::Rect bounds = PaintedBounds(whole);
  const std::optional<Picture> pixels =
      ArtistsPixels(whole(bounds), rig.finish);
  const CutPuppet cut =
      FinishedCut(whole, rig, pixels && pixels->size() == bounds.size());
  return rig.finish.medium == PaintMedium::kVector ? Redrawn(cut, rig, 1) : cut;
}

}  // namespace gambol
