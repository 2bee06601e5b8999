#include <map>
#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "support/figures/clutter.h"
#include "support/figures/layout.h"
#include "support/figures/patch_painter.h"

namespace gambol::figures {
namespace {

// Puts paint of that colour on whichever of `pixels` are clear.
void PaintBehind(KnownFigure& figure, const Mask& pixels,
                 const Colour& colour) {
  const Mask fresh = pixels & ~Silhouette(figure.picture);
  figure.picture.setTo(Opaque(colour), fresh);
  cv::Mat1b nearby;
  cv::erode(figure.owner, nearby, Mask(7, 7, 1));
  nearby.copyTo(figure.owner, fresh);
}

void AddGrain(Dice& dice, float grain, Picture& picture) {
  cv::Mat1f noise(picture.size() / dice.Count(1, 6) + cv::Size(1, 1));
  for (float& value : noise) value = dice.Spread(2 * grain);
  cv::resize(noise, noise, picture.size());
  auto change = noise.begin();
  for (cv::Vec4b& pixel : picture) {
    for (int channel = 0; channel < 3; ++channel) {
      pixel[channel] = cv::saturate_cast<uchar>(pixel[channel] + *change);
    }
    ++change;
  }
}

// Draws every colour towards one, as in art that is all pale, dark or sepia.
void Tint(Dice& dice, Picture& picture) {
  const Colour tint = dice.AnyColour();
  const float kept = dice.Between(0.4F, 0.9F);
  const float greyed = dice.Between(0, 1);
  cv::Matx<float, 4, 5> mix;
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      mix(row, column) = kept * std::lerp(row == column, 1 / 3.0F, greyed);
    }
    mix(row, 4) = tint[row] * (1 - kept);
  }
  mix(kAlpha, kAlpha) = 1;
  cv::transform(picture, picture, mix);
}

void Rescale(float scale, KnownFigure& figure) {
  const cv::Size size(cvCeil(figure.picture.cols * scale),
                      cvCeil(figure.picture.rows * scale));
  if (scale < 1) {
    figure.picture = Resize(figure.picture, size);
  } else {
    cv::resize(figure.picture, figure.picture, size, 0, 0, cv::INTER_NEAREST);
  }
  for (cv::Mat1b* labels : {&figure.owner, &figure.eyes}) {
    cv::resize(*labels, *labels, size, 0, 0, cv::INTER_NEAREST_EXACT);
  }
  for (KnownPart& part : figure.parts) {
    for (Joint& joint : part.joints) {
      joint = {joint.at * scale, joint.radius * scale};
    }
  }
}

void Finish(Dice& dice, const PaintStyle& style, KnownFigure& figure) {
  if (style.line.rim > 0) {
    PaintBehind(figure, Spread(Silhouette(figure.picture), style.line.rim),
                style.line.ink);
  }
  const bool line_art = style.medium == Medium::kLineArt;
  if (dice.Chance(line_art ? 0.6F : 0.04F)) {
    // A cutout cannot always tell enclosed paper from the figure.
    PaintBehind(figure, WithoutHoles(Silhouette(figure.picture)), style.paper);
  }
  if (style.grain > 0) AddGrain(dice, style.grain, figure.picture);
  if (dice.Chance(0.2F)) Tint(dice, figure.picture);
  if (style.rescale != 1) Rescale(style.rescale, figure);
}

bool EndShows(const KnownFigure& figure, int index) {
  const FourJoints& joints = figure.parts[index].joints;
  int shown = 0;
  for (int sample = 0; sample < 15; ++sample) {
    const Joint along =
        Mix(joints[2], joints[3], 0.2F + 0.2F * static_cast<float>(sample % 5));
    const Vec2 at = along.at + Heading(sample * 2.4F) * (along.radius * 0.6F);
    const cv::Point pixel(cvFloor(at.x), cvFloor(at.y));
    shown += cv::Rect({}, figure.owner.size()).contains(pixel) &&
                     figure.owner(pixel) == index
                 ? 1
                 : 0;
  }
  return shown >= 5;
}

}  // namespace

KnownFigure PaintSketch(Sketch& sketch) {
  const PaintStyle style = ChooseStyle(sketch.dice);
  const cv::Size size = LayOut(sketch, style);
  KnownFigure figure{.picture = Picture::zeros(size),
                     .owner = cv::Mat1b(size, kNoPart),
                     .eyes = Mask::zeros(size),
                     .parts = sketch.parts,
                     .facing = sketch.facing,
                     .view = sketch.view};
  // Patches of one height stay in the order they were drawn.
  std::multimap<float, ColourPatch*> layers;
  for (ColourPatch& patch : sketch.patches) {
    layers.emplace(patch.height, &patch);
  }
  PatchPainter painter(sketch.dice, style, figure);
  for (const auto& [height, patch] : layers) {
    if (!patch->plain && !patch->eye) AddClutter(sketch, *patch, style);
    painter.Paint(*patch);
  }
  Finish(sketch.dice, style, figure);
  for (std::size_t index = 0; index < figure.parts.size(); ++index) {
    figure.parts[index].end_shows = EndShows(figure, static_cast<int>(index));
  }
  return figure;
}

}  // namespace gambol::figures
