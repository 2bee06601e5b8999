#include "film/canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/limits.h"
#include "image/box.h"
#include "image/over.h"
#include "matte/corners.h"
#include "matte/cutout.h"
#include "matte/key.h"
#include "matte/spill.h"
#include "media/read_picture.h"

namespace gambol {
namespace {

constexpr int kCornerTolerance = 24;  // Levels in any channel.
// Levels. A key as image models paint it has bright channels from here up, and
// dark ones under this and under that share of the brightest.
constexpr int kKeyLevel = 64;
constexpr double kKeyDarkShare = 0.35;
// Of the figure. With less of a key's hue than this, the figure lacks it.
constexpr double kTraceShare = 0.005;
// In body heights.
constexpr double kPlateHeight = 0.49;
constexpr double kPlateWidth = 0.20;
constexpr double kPlateGap = 0.84;
constexpr double kPlateLanding = 0.5;  // Beyond it, to come down in.

std::vector<FilmKey> ChromaKeys() {
  return {{"green", {0, 255, 0}},
          {"magenta", {255, 0, 255}},
          {"blue", {0, 0, 255}}};
}

Json ListOf(const cv::Vec3b& rgb) { return {rgb[0], rgb[1], rgb[2]}; }

bool IsPaintedAs(const cv::Vec3b& colour, const FilmKey& key) {
  const int brightest = std::max({colour[0], colour[1], colour[2]});
  return std::ranges::all_of(std::array{0, 1, 2}, [&](int channel) {
    const int level = colour[channel];
    return key.rgb[channel] > 0
               ? level >= kKeyLevel
               : level < kKeyLevel && level < kKeyDarkShare * brightest;
  });
}

cv::Vec3b CornerColour(const Picture& pixels, const Path& path) {
  const std::optional<cv::Vec4b> shared =
      SharedCornerColour(pixels, kCornerTolerance);
  if (!shared) {
    throw Error(fmt::format(
        "the corners of {} are not one flat colour, so its background cannot "
        "be extended; lift the figure first with gambol cutout",
        path.string()));
  }
  return cv::Vec3b(shared->val);
}

Json PaintPlate(cv::Rect subject, bool leftward, FilmCanvas& canvas) {
  if (canvas.key.name != "green") {
    throw Error(
        "--prop-plate paints a magenta plate on a green key; pass --key green, "
        "with a still on green or on transparency");
  }
  const int gap = cvRound(kPlateGap * subject.height);
  const cv::Size size(cvRound(kPlateWidth * subject.height),
                      cvRound(kPlateHeight * subject.height));
  const cv::Rect plate(
      {leftward ? subject.x - gap - size.width : subject.br().x + gap,
       subject.br().y - size.height},
      size);
  if (plate.x < 0 || plate.br().x > canvas.picture.cols) {
    throw Error(
        "the plate would fall past the canvas's edge; frame the subject with "
        "room in front (--shape wide, --lead)");
  }
  canvas.picture(plate) = cv::Vec4b(255, 0, 255, 255);
  return {
      {"box", SidesOf(plate)},
      {"rgb", {255, 0, 255}},
      {"subject", SidesOf(subject)},
      {"of_subject_height",
       {{"height", kPlateHeight}, {"width", kPlateWidth}, {"gap", kPlateGap}}}};
}

Json DescribeKey(const BaseStill& still, const FilmKey& key) {
  int repainted = 0;
  if (key.name != "white" || !still.corner) {
    const cv::Scalar exact(key.rgb[0], key.rgb[1], key.rgb[2], 255);
    Mask same;
    cv::inRange(still.pixels, exact, exact, same);
    repainted = cv::countNonZero(~(same | Silhouette(still.figure, 1)));
  }
  const Json corner = still.corner ? ListOf(*still.corner) : Json();
  return {{"key", key.name},
          {"key_rgb", ListOf(key.rgb)},
          {"key_painted", corner},
          {"corner_rgb", corner},
          {"normalized_px", repainted},
          {"normalized_pct",
           Rounded(100.0 * repainted / still.pixels.size().area(), 2)}};
}

CanvasLayout EffectLayout(const BaseStill& still,
                          const CanvasOptions& options) {
  const Framing& framing = options.framing;
  if (options.prop_plate || framing.tight || framing.headroom || framing.lead ||
      framing.trail || framing.shape) {
    throw Error(fmt::format(
        "an effect keeps its source canvas; drop {}",
        options.prop_plate ? "--prop-plate" : "the flags that frame it"));
  }
  return {.size = still.pixels.size(),
          .record = {{"shape", "source"},
                     {"ratio", nullptr},
                     {"headroom", 0},
                     {"lead", 0},
                     {"trail", 0},
                     {"why", "an effect keeps its source canvas"}}};
}

}  // namespace

BaseStill ReadBaseStill(const Path& path, bool effect) {
  const Frame frame = ReadStill(path);
  BaseStill still{.pixels = frame.Pixels()};
  if (!HasOwnAlpha(frame)) still.corner = CornerColour(still.pixels, path);
  const bool whole =
      effect && (!still.corner ||
                 cv::norm(*still.corner, cv::NORM_INF) <= kCornerTolerance);
  still.figure = whole ? still.pixels : CutOut(frame);
  return still;
}

FilmKey ChooseKey(const BaseStill& still, const std::string& asked) {
  if (asked == "white") {
    return {"white", still.corner.value_or(cv::Vec3b::all(255))};
  }
  std::vector<FilmKey> keys = ChromaKeys();
  const auto painted = [&](const FilmKey& key) {
    return still.corner && IsPaintedAs(*still.corner, key);
  };
  if (asked == "auto") {
    std::ranges::partition(keys, painted);
    return std::ranges::min(keys, {}, [&](const FilmKey& key) {
      return std::max(kTraceShare, TintedShare(still.figure, KeyTint(key.rgb)));
    });
  }
  FilmKey key = *std::ranges::find(keys, asked, &FilmKey::name);
  if (still.corner && !painted(key)) {
    throw Error(fmt::format(
        "the still's corners are {}, which is not {}; use --key auto",
        ListOf(*still.corner).dump(), asked));
  }
  return key;
}

FilmCanvas MakeCanvas(const BaseStill& still, const CanvasOptions& options) {
  Framing framing = options.framing;
  const cv::Rect subject = PaintedBounds(still.figure, 1);
  if (options.prop_plate) {
    framing.clear_ahead =
        cvCeil((kPlateGap + kPlateWidth + kPlateLanding) * subject.height);
  }
  const CanvasLayout layout =
      options.effect ? EffectLayout(still, options)
                     : LayOutCanvas(still.figure.size(), subject, framing);
  if (layout.size.width > kMaxPictureSide ||
      1.0 * layout.size.width * layout.size.height > kMaxPicturePixels) {
    throw Error(fmt::format(
        "the canvas would be {} by {} pixels; use a smaller still or less room",
        layout.size.width, layout.size.height));
  }
  const bool wants_green =
      options.prop_plate && options.key == "auto" &&
      (!still.corner || IsPaintedAs(*still.corner, ChromaKeys().front()));
  FilmCanvas canvas{
      .offset = layout.offset,
      .key = options.effect
                 ? FilmKey{.name = "black"}
                 : ChooseKey(still, wants_green ? "green" : options.key)};
  canvas.picture =
      Over(Crop(canvas.key.name == "white" ? still.pixels : still.figure,
                {-layout.offset, layout.size}),
           canvas.key.rgb);
  canvas.report = {{"state", framing.state},
                   {"fit", framing.tight ? "tight" : "state"},
                   {"canvas", {layout.size.width, layout.size.height}},
                   {"offset", {layout.offset.x, layout.offset.y}},
                   {"facing", framing.leftward ? "left" : "right"}};
  canvas.report.update(layout.record);
  canvas.report.update(DescribeKey(still, canvas.key));
  if (options.prop_plate) {
    canvas.report["prop_plate"] =
        PaintPlate(subject + layout.offset, framing.leftward, canvas);
  }
  return canvas;
}

Picture MakeEndFrame(const Path& pose, cv::Size still,
                     const FilmCanvas& canvas) {
  const Picture figure = ReadBaseStill(pose).figure;
  const cv::Size size = canvas.picture.size();
  if (figure.size() != still && figure.size() != size) {
    throw Error(fmt::format(
        "the end frame {} is {} by {}; draw it at the size of the still, {} by "
        "{}, or of the canvas, {} by {}",
        pose.string(), figure.cols, figure.rows, still.width, still.height,
        size.width, size.height));
  }
  const cv::Point offset = figure.size() == still ? canvas.offset : cv::Point();
  return Over(Crop(figure, {-offset, size}), canvas.key.rgb);
}

}  // namespace gambol
