#include "support/figures/patch_painter.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "rig/pixel_points.h"

namespace gambol::figures {
namespace {

// Line art may fill a colour with ink if its channels sum to less than this.
constexpr float kDarkColour = 230;

void FillPolygon(const cv::Mat& image, cv::Point origin, const Polygon& shape,
                 const cv::Scalar& colour) {
  std::vector<cv::Point> corners;
  corners.reserve(shape.size());
  for (const Vec2 corner : shape) corners.push_back(PixelAt(corner) - origin);
  cv::fillPoly(image, corners, colour);
}

Colour Blend(const Colour& from, const Colour& to, float share) {
  return from + (to - from) * share;
}

Colour ColourOf(cv::Vec4b pixel) { return cv::Vec3b(pixel.val); }

// From 0 to 1, and 0 beyond the mask.
float CoverAt(const Mask& mask, cv::Point at) {
  return cv::Rect({}, mask.size()).contains(at) ? mask(at) / 255.0F : 0;
}

// 0 where a patch grows out of what is behind it, rising to 1 away from there.
float Apartness(const ColourPatch& patch, cv::Point pixel) {
  if (patch.seam.radius == 0) return 1;
  return SmoothStep(
      0.8F, 1.3F, Distance(CentreOf(pixel), patch.seam.at) / patch.seam.radius);
}

}  // namespace

cv::Vec4b Opaque(const Colour& colour) {
  const cv::Vec3b bytes = colour;
  return {bytes[0], bytes[1], bytes[2], 255};
}

Mask Spread(const Mask& mask, int pixels) {
  Mask spread;
  cv::dilate(mask, spread,
             cv::getStructuringElement(cv::MORPH_ELLIPSE,
                                       {2 * pixels + 1, 2 * pixels + 1}));
  return spread;
}

PatchPainter::PatchPainter(Dice& dice, const PaintStyle& style,
                           KnownFigure& figure)
    : dice_(dice),
      style_(style),
      figure_(figure),
      pressure_(dice, style.longest_side * dice.Scale(0.04F, 0.12F)) {}

void PatchPainter::Paint(const ColourPatch& patch) {
  const Stencil stencil = StencilOf(patch);
  if (stencil.box.empty()) return;
  if (!stencil.soft.empty() && style_.light.cast > 0) CastShadow(stencil);
  if (!patch.plain && style_.line.width > 0) Outline(stencil);
  Fill(stencil);
}

const PatchPainter::Material& PatchPainter::MaterialOf(const Colour& colour) {
  const auto known = std::ranges::find(materials_, colour, &Material::colour);
  if (known != materials_.end()) return *known;
  const auto pixels = [&](float least, float most) {
    return std::max(1.0F, style_.longest_side * dice_.Scale(least, most));
  };
  const bool striped = dice_.Chance(0.4F);
  Material material{
      .colour = colour,
      .streaks = Noise(dice_, pixels(0.006F, 0.04F), dice_.Scale(1, 5)),
      .pattern = Noise(dice_, pixels(0.012F, striped ? 0.035F : 0.14F),
                       striped ? dice_.Scale(3, 12) : 1),
      .pattern_colour =
          dice_.Chance(0.4F) ? dice_.AnyColour() : dice_.Tone(colour, 1)};
  if (style_.medium == Medium::kLineArt) {
    material.pattern_colour = style_.line.ink;
  }
  if (style_.medium != Medium::kSilhouette && dice_.Chance(style_.patterned)) {
    material.pattern_level = dice_.Between(0.1F, 0.65F);
  }
  return materials_.emplace_back(material);
}

PatchPainter::Stencil PatchPainter::StencilOf(const ColourPatch& patch) const {
  const Lighting& light = style_.light;
  const bool lit =
      !patch.plain && light.shadow + light.highlight + light.cast > 0;
  const int margin = style_.line.width + style_.line.swell + 1 +
                     (lit ? style_.longest_side / 30 : 0);
  const cv::Rect2f bounds = BoundsOf(patch.shapes);
  Stencil stencil{
      .patch = patch,
      .box = cv::Rect(cvFloor(bounds.x) - margin, cvFloor(bounds.y) - margin,
                      cvCeil(bounds.width) + 2 * margin,
                      cvCeil(bounds.height) + 2 * margin) &
             cv::Rect({}, figure_.picture.size())};
  stencil.inside = Mask::zeros(stencil.box.size());
  if (stencil.box.empty()) return stencil;
  for (const Polygon& shape : patch.shapes) {
    FillPolygon(stencil.inside, stencil.box.tl(), shape, 255);
  }
  if (!lit) return stencil;
  const float thickness =
      cv::countNonZero(stencil.inside) / (bounds.width + bounds.height + 1);
  const int side = 2 * cvCeil(thickness * 0.45F) + 1;
  cv::blur(stencil.inside, stencil.soft, {side, side}, {-1, -1},
           cv::BORDER_CONSTANT);
  const Vec2 lift = light.toward * std::max(1.0F, thickness * 0.35F);
  stencil.lift = {cvRound(lift.x), cvRound(lift.y)};
  return stencil;
}

cv::Mat3b PatchPainter::FlatColours(const Stencil& stencil) const {
  const ColourPatch& patch = stencil.patch;
  const bool unpainted = style_.medium >= Medium::kLineArt;
  const bool dark =
      style_.solid_darks && cv::sum(patch.colour)[0] < kDarkColour;
  const bool paper = style_.medium == Medium::kLineArt
                         ? !patch.plain && !dark
                         : patch.plain && patch.part != kNoPart;
  const Colour ground = !unpainted ? patch.colour
                        : paper    ? style_.paper
                                   : style_.line.ink;
  cv::Mat3b colours(stencil.box.size(), cv::Vec3b(ground));
  for (const Mark& mark : patch.marks) {
    if (!unpainted || mark.colour == style_.line.ink ||
        mark.colour == style_.paper) {
      FillPolygon(colours, stencil.box.tl(), mark.shape,
                  cv::Scalar(mark.colour));
    }
  }
  return colours;
}

// `relief` runs from -1, turned away from the light, to 1.
Colour PatchPainter::Lit(Colour colour, float relief) const {
  const Lighting& light = style_.light;
  const float blur = 0.02F + 0.5F * (1 - light.hardness);
  colour =
      Blend(colour, light.tint,
            light.shadow * SmoothStep(0.35F - blur, 0.35F + blur, -relief));
  return Blend(colour, Colour::all(255),
               light.highlight * SmoothStep(0.4F - blur, 0.4F + blur, relief));
}

void PatchPainter::CastShadow(const Stencil& stencil) {
  const float blur = 0.02F + 0.3F * (1 - style_.light.hardness);
  ForEachInside(~stencil.inside, [&](cv::Point at) {
    cv::Vec4b& pixel = figure_.picture(at + stencil.box.tl());
    if (pixel[kAlpha] == 0) return;
    const float shade =
        SmoothStep(0.32F - blur, 0.32F + blur,
                   CoverAt(stencil.soft, at + stencil.lift / 2));
    pixel = Opaque(Blend(ColourOf(pixel), style_.light.tint,
                         shade * style_.light.cast *
                             Apartness(stencil.patch, at + stencil.box.tl())));
  });
}

void PatchPainter::Outline(const Stencil& stencil) {
  const LineStyle& line = style_.line;
  const ColourPatch& patch = stencil.patch;
  const Mask thin = Spread(stencil.inside, line.width);
  const Mask thick = line.swell > 0 ? Spread(thin, line.swell) : thin;
  const Colour ground =
      style_.medium == Medium::kLineArt ? style_.paper : patch.colour;
  const cv::Vec4b ink =
      Opaque(Blend(ground, line.ink, line.ink_share * line.opacity));
  ForEachInside(thick & ~stencil.inside, [&](cv::Point local) {
    const cv::Point at = local + stencil.box.tl();
    const float pressure = pressure_.At(CentreOf(at));
    if (thin(local) == 0 && pressure < 0) return;
    const bool left_out =
        figure_.picture(at)[kAlpha] == 0
            ? line.inner_only
            : Apartness(patch, at) < 0.35F || pressure < 1.6F * line.gaps - 1;
    if (left_out) return;
    figure_.picture(at) = ink;
    figure_.owner(at) = patch.part;
  });
}

void PatchPainter::Fill(const Stencil& stencil) {
  const ColourPatch& patch = stencil.patch;
  const Lighting& light = style_.light;
  const Material& material = MaterialOf(patch.colour);
  const cv::Mat3b colours = FlatColours(stencil);
  const bool far =
      patch.part != kNoPart && figure_.parts[patch.part].side == Side::kFar;
  const Vec2 slope = light.toward * (2 * light.gradient / style_.longest_side);
  const Vec2 middle = CentreOf(cv::Point(figure_.picture.size() / 2));
  const cv::Vec4b ink =
      Opaque(Blend(style_.paper, style_.line.ink, style_.line.opacity));
  ForEachInside(stencil.inside, [&](cv::Point local) {
    const cv::Point at = local + stencil.box.tl();
    figure_.owner(at) = patch.part;
    figure_.eyes(at) = patch.eye ? 255 : 0;
    if (style_.line.see_through && figure_.picture(at) == ink) return;
    Colour colour = colours(local);
    if (!patch.plain && material.pattern_level < 1 &&
        material.pattern.At(CentreOf(at)) > material.pattern_level) {
      colour = material.pattern_colour;
    }
    const float streak =
        style_.brushwork > 0 && !patch.plain
            ? style_.brushwork * material.streaks.At(CentreOf(at))
            : 0;
    colour *= (far ? light.far_shade : 1) *
              (1 + Dot(CentreOf(at) - middle, slope) + streak / 2);
    if (!stencil.soft.empty()) {
      const float relief = CoverAt(stencil.soft, local - stencil.lift) * 0.85F -
                           CoverAt(stencil.soft, local + stencil.lift) +
                           0.15F * CoverAt(stencil.soft, local);
      colour = Lit(colour, relief * Apartness(patch, at) + streak);
    }
    figure_.picture(at) = Opaque(colour);
  });
}

}  // namespace gambol::figures
