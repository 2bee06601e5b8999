#include "motion/discord.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "motion/pull_back.h"

namespace gambol {
namespace {

// Levels, summed over the channels, by which the two drawings differ: from the
// first one of them begins to prevail, and from the second it does.
constexpr float kSlightDiscord = 60;
constexpr float kFullDiscord = 200;
constexpr int kChoiceBlur = 5;   // Pixels.
constexpr float kFirmness = 20;  // How fast a leaning becomes a choice.
constexpr float kTie = 0.04F;    // Of the share; the first drawing wins it.

constexpr float kLineWidth = 0.02F;   // Of the long side, with some misplacing.
constexpr double kAgreedShare = 0.5;  // Of a piece that is kept.

}  // namespace

cv::Mat1f MeasureDiscord(const Premultiplied& first,
                         const Premultiplied& second, const Sources& sources) {
  const cv::Mat4b early = PulledBack(first, sources.ways[0]).pixels;
  const cv::Mat4b late = PulledBack(second, sources.ways[1]).pixels;
  cv::Mat1f discord = cv::Mat1f::zeros(early.size());
  ForEachInside(sources.reached, [&](cv::Point at) {
    if (sources.sole(at) != 0) return;
    discord(at) =
        std::clamp((Unlikeness(early(at), late(at)) - kSlightDiscord) /
                       (kFullDiscord - kSlightDiscord),
                   0.0F, 1.0F);
  });
  return discord;
}

void Prevail(const cv::Mat1f& discord, Sources& sources) {
  const cv::Size window(kChoiceBlur, kChoiceBlur);
  cv::Mat1f leaning;
  cv::Mat1f weight;
  cv::blur((sources.share - 0.5 - kTie).mul(discord), leaning, window);
  cv::blur(discord, weight, window);
  ForEachInside(discord > 0, [&](cv::Point at) {
    const float choice = std::clamp(
        0.5F + kFirmness * leaning(at) / (weight(at) + 1e-3F), 0.0F, 1.0F);
    sources.share(at) = std::lerp(sources.share(at), choice, discord(at));
  });
}

void DropStrays(const Premultiplied& first, const Premultiplied& second,
                const cv::Mat1f& discord, Sources& sources) {
  const cv::Size size = discord.size();
  Mask shown = Mask::zeros(size);
  Mask agreed = Mask::zeros(size);
  ForEachInside(sources.reached, [&](cv::Point at) {
    const int early =
        first.pixels(Landing(at, sources.ways[0](at), size))[kAlpha];
    const int late =
        second.pixels(Landing(at, sources.ways[1](at), size))[kAlpha];
    const float share = sources.share(at);
    if (std::lerp(early, late, share) < kSolidAlpha / 2.0) return;
    shown(at) = 255;
    agreed(at) = discord(at) < 1 && sources.sole(at) == 0 ? 1 : 0;
  });
  const std::vector<Piece> pieces = FindPieces(shown);
  Mask strays = Mask::zeros(size);
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    if (pieces[i].Mean(agreed) < kAgreedShare) {
      pieces[i].Paint(strays, 255);
    }
  }
  sources.reached &= ~Grown(strays, 2) | (shown & ~strays);
}

double ThickDiscord(const cv::Mat1f& discord, const Sources& sources) {
  const int radius =
      cvCeil(kLineWidth * std::max(discord.cols, discord.rows) / 2);
  cv::Mat1f usual;
  cv::blur(discord, usual, {2 * radius + 1, 2 * radius + 1});
  return cv::countNonZero(usual > 0.5) /
         (cv::countNonZero(sources.reached) + 1.0);
}

}  // namespace gambol
