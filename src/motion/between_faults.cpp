#include "motion/between_faults.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "image/shrink.h"

namespace gambol {
namespace {

constexpr int kLeastGhostAlpha = 48;
constexpr int kMostGhostAlpha = 207;
// Of the figure's long side: half the width of a band that is no soft edge.
constexpr double kGhostRadius = 0.004;

// Shares of the figure's area, beyond what the drawings themselves have.
constexpr double kMostDiscord = 0.07;
constexpr double kMostGhost = 0.004;
constexpr double kMostAreaChange = 0.08;
constexpr double kMostAdrift = 0.01;

struct Look {
  double area = 0;
  double ghost = 0;
  double adrift = 0;  // The share that is apart from the largest piece.
};

double GhostArea(const cv::Mat1b& alpha, cv::Size figure) {
  Mask faint;
  cv::inRange(alpha, kLeastGhostAlpha, kMostGhostAlpha, faint);
  const int radius =
      cvCeil(kGhostRadius * std::max(figure.width, figure.height));
  return cv::countNonZero(Shrunk(faint, radius));
}

Look LookAt(const Premultiplied& frame, double scale) {
  const cv::Size size(cvCeil(frame.pixels.cols * scale),
                      cvCeil(frame.pixels.rows * scale));
  cv::Mat1b alpha;
  cv::extractChannel(
      scale < 1 ? ShrinkByArea(frame, size).pixels : frame.pixels, alpha,
      kAlpha);
  const std::vector<Piece> pieces = FindPieces(alpha >= kLeastGhostAlpha);
  Look look;
  cv::Rect box;
  for (const Piece& piece : pieces) {
    look.area += piece.area;
    box |= piece.box;
  }
  if (pieces.empty()) return look;
  look.adrift = 1 - pieces.front().area / look.area;
  look.ghost = GhostArea(alpha, box.size()) / look.area;
  return look;
}

}  // namespace

double GhostShare(const Premultiplied& frame) { return LookAt(frame, 1).ghost; }

std::string FindFault(const Premultiplied& made, const Premultiplied& first,
                      const Premultiplied& second, double share, double discord,
                      double scale) {
  if (discord > kMostDiscord) return "the drawings are too unlike";
  const Look look = LookAt(made, scale);
  const Look early = LookAt(first, scale);
  const Look late = LookAt(second, scale);
  const double area = std::lerp(early.area, late.area, share);
  if (std::abs(look.area - area) >
      kMostAreaChange * area + std::abs(early.area - late.area) / 2) {
    return look.area < area ? "paint is lost" : "paint is doubled";
  }
  if (look.ghost > std::max(early.ghost, late.ghost) + kMostGhost) {
    return "a ghost shows";
  }
  if (look.adrift > std::max(early.adrift, late.adrift) + kMostAdrift) {
    return "a piece is torn off";
  }
  return "";
}

}  // namespace gambol
