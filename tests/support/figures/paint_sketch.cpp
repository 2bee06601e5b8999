#include <map>
#include <opencv2/imgproc.hpp>

#include "support/figures/style.h"

namespace gambol::figures {
namespace {

void Fill(const cv::Mat& image, cv::Point origin, const Polygon& shape,
          const cv::Scalar& colour) {
  std::vector<cv::Point> corners;
  for (const Vec2 corner : shape) {
    corners.emplace_back(cvFloor(corner.x) - origin.x,
                         cvFloor(corner.y) - origin.y);
  }
  cv::fillPoly(image, std::vector<std::vector<cv::Point>>{corners}, colour);
}

// Folds, spots, stripes and highlights, which mean nothing.
void AddClutter(Sketch& sketch, ColourPatch& patch, const PaintStyle& style) {
  Dice& dice = sketch.dice;
  const cv::Rect2f box = BoundsOf(patch.shapes);
  const float size = std::sqrt(box.area());
  const int count = static_cast<int>(
      style.clutter * dice.Between(0, style.enlargement > 1 ? 7 : 5) * size /
      style.longest_side);
  const int sort = dice.Weighted({4, 2, 1.5F, 2});
  const Colour colour =
      dice.Chance(0.3F) ? sketch.Cloth() : dice.Tone(patch.colour, 0.7F);
  const Vec2 grain = Heading(dice.Between(0, kPi));
  for (int mark = 0; mark < count; ++mark) {
    const Vec2 at{dice.Between(box.x, box.br().x),
                  dice.Between(box.y, box.br().y)};
    const float reach = size * dice.Scale(0.06F, 0.3F);
    if (sort == 0 || (style.medium == Medium::kLineArt && sort != 1)) {
      const Vec2 way = (grain + dice.Offset(1)) * reach;
      const Vec2 bend = at + dice.Offset(reach / 2);
      patch.marks.push_back(
          {{at - way, bend, at + way,
            bend + Perpendicular(Normalized(way)) * (style.line * 0.7F)},
           style.line > 0 ? style.ink : colour});
    } else if (sort == 1) {
      const Vec2 radii = Vec2{0.7F, dice.Between(0.3F, 0.7F)} * reach;
      const float roundness = dice.Between(0.3F, 1);
      if (style.line > 0 && grain.y > 0) {
        patch.marks.push_back(
            {Oval(at, radii + Vec2{1, 1} * style.line, grain.x, roundness),
             style.ink});
      }
      patch.marks.push_back(
          {Oval(at, radii, grain.x, roundness),
           style.medium == Medium::kLineArt ? style.paper : colour});
    } else if (sort == 2) {
      patch.marks.push_back({Plank({at - grain * size, reach / 5},
                                   {at + grain * (size / 3), reach / 7}),
                             colour});
    } else {
      patch.marks.push_back({Burst(dice, at, Vec2{0.7F, 0.5F} * reach, 4, 0.8F),
                             dice.Tone(patch.colour, 0.6F)});
    }
  }
}

Mask Grown(const Mask& mask, int pixels) {
  Mask grown;
  cv::dilate(mask, grown,
             cv::getStructuringElement(cv::MORPH_ELLIPSE,
                                       {2 * pixels + 1, 2 * pixels + 1}));
  return grown;
}

cv::Vec4b Opaque(const Colour& colour) {
  const cv::Vec3b bytes = colour;
  return {bytes[0], bytes[1], bytes[2], 255};
}

// The patch's colours over `box`, before shading.
cv::Mat3b FlatColours(const ColourPatch& patch, const PaintStyle& style,
                      cv::Rect box) {
  const bool unpainted = style.medium >= Medium::kLineArt;
  const bool paper = (style.medium == Medium::kLineArt) != patch.plain;
  const Colour ground = !unpainted ? patch.colour
                        : paper    ? style.paper
                                   : style.ink;
  cv::Mat3b colours(box.size(), cv::Vec3b(ground));
  for (const Mark& mark : patch.marks) {
    if (!unpainted || mark.colour == style.ink || mark.colour == style.paper) {
      Fill(colours, box.tl(), mark.shape, cv::Scalar(mark.colour));
    }
  }
  return colours;
}

void PaintPatch(const ColourPatch& patch, const PaintStyle& style,
                KnownFigure& figure) {
  const int line = patch.plain ? 0 : style.line;
  const cv::Rect2f bounds = BoundsOf(patch.shapes);
  const cv::Rect box =
      cv::Rect(cvFloor(bounds.x) - line, cvFloor(bounds.y) - line,
               cvCeil(bounds.width) + 2 * line + 2,
               cvCeil(bounds.height) + 2 * line + 2) &
      cv::Rect({}, figure.picture.size());
  if (box.empty()) return;
  Mask inside = Mask::zeros(box.size());
  for (const Polygon& shape : patch.shapes) Fill(inside, box.tl(), shape, 255);
  const Mask lined = line > 0 ? Grown(inside, line) : inside;
  const cv::Mat3b colours = FlatColours(patch, style, box);
  const bool far =
      patch.part != kNoPart && figure.parts[patch.part].side == Side::kFar;
  const float thickness =
      1.0F * cv::countNonZero(inside) / (box.width + box.height);
  const cv::Point lit(cvRound(style.light.x * thickness * 0.45F),
                      cvRound(style.light.y * thickness * 0.45F));
  const Vec2 slope =
      style.light * (2 * style.gradient / (box.width + box.height));
  const Vec2 middle{box.width / 2.0F, box.height / 2.0F};
  const cv::Vec4b ink = Opaque(style.ink * style.ink_share +
                               patch.colour * (1 - style.ink_share));
  const cv::Rect frame({}, box.size());
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      if (lined(y, x) == 0) continue;
      cv::Vec4b& pixel = figure.picture(box.y + y, box.x + x);
      const Vec2 at{1.0F * x, 1.0F * y};
      const bool in_seam =
          pixel[kAlpha] > 0 && Distance(at + Vec2{1.0F * box.x, 1.0F * box.y},
                                        patch.seam.at) < patch.seam.radius;
      if (inside(y, x) == 0 && in_seam) continue;
      figure.owner(box.y + y, box.x + x) = patch.part;
      if (inside(y, x) == 0) {
        pixel = ink;
      } else if (!style.see_through || pixel != ink) {
        const cv::Point away = cv::Point(x, y) - lit;
        const bool unlit =
            !in_seam && (!frame.contains(away) || inside(away) == 0);
        const float shade = (far ? style.far_shade : 1) *
                            (unlit ? 1 - style.shadow : 1) *
                            (1 + Dot(at - middle, slope));
        pixel = Opaque(Colour(colours(y, x)) * shade);
      }
    }
  }
}

// Puts paint of that colour on whichever of `pixels` are clear.
void PaintBehind(KnownFigure& figure, const Mask& pixels,
                 const Colour& colour) {
  const Mask fresh = pixels & ~Silhouette(figure.picture);
  figure.picture.setTo(Opaque(colour), fresh);
  cv::Mat1b nearby;
  cv::erode(figure.owner, nearby, Mask(7, 7, 1));
  nearby.copyTo(figure.owner, fresh);
}

void Finish(Dice& dice, const PaintStyle& style, KnownFigure& figure) {
  if (style.rim > 0) {
    PaintBehind(figure, Grown(Silhouette(figure.picture), style.rim),
                style.ink);
  }
  if (style.medium == Medium::kLineArt && dice.Chance(0.6F)) {
    // A cutout cannot tell enclosed paper from the figure.
    Mask enclosed = ~Silhouette(figure.picture);
    cv::floodFill(enclosed, {0, 0}, 0);
    PaintBehind(figure, enclosed, style.paper);
  }
  if (style.grain > 0) {
    cv::Mat1f noise(figure.picture.size() / dice.Count(1, 6) + cv::Size(1, 1));
    for (float& value : noise) value = dice.Spread(2 * style.grain);
    cv::resize(noise, noise, figure.picture.size());
    auto change = noise.begin();
    for (cv::Vec4b& pixel : figure.picture) {
      for (int channel = 0; channel < 3; ++channel) {
        pixel[channel] = cv::saturate_cast<uchar>(pixel[channel] + *change);
      }
      ++change;
    }
  }
  const int times = style.enlargement;
  if (times == 1) return;
  cv::resize(figure.picture, figure.picture, {}, times, times,
             cv::INTER_NEAREST);
  cv::resize(figure.owner, figure.owner, {}, times, times, cv::INTER_NEAREST);
  for (KnownPart& part : figure.parts) {
    for (Joint& joint : part.joints) {
      joint = {joint.at * times, joint.radius * times};
    }
  }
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
                     .parts = sketch.parts,
                     .facing = sketch.facing,
                     .view = sketch.view};
  // Patches of one height stay in the order they were drawn.
  std::multimap<float, ColourPatch> layers;
  for (const ColourPatch& patch : sketch.patches) {
    layers.emplace(patch.height, patch);
  }
  for (auto& [height, patch] : layers) {
    if (!patch.plain) AddClutter(sketch, patch, style);
    PaintPatch(patch, style, figure);
  }
  Finish(sketch.dice, style, figure);
  for (std::size_t index = 0; index < figure.parts.size(); ++index) {
    figure.parts[index].end_shows = EndShows(figure, static_cast<int>(index));
  }
  return figure;
}

}  // namespace gambol::figures
