#include "matte/scraps.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "matte/colour_odds.h"

namespace gambol {
namespace {

// Of the figure's area.
constexpr double kLargestScrap = 0.02;
constexpr double kLeastScrap = 0.001;
// Of the figure's long side: the radius of paint that is surely its own.
constexpr double kOwnDepth = 0.025;
// A colour less frequent than this in other paint is foreign to it.
constexpr float kForeignColour = 1e-4F;
constexpr double kMostContact = 0.38;  // Of the way round a scrap.
// A shade of the scene has at least this many levels of chroma, at a hue whose
// angle from the scene's has that cosine.
constexpr double kLeastChroma = 8;
constexpr double kSameHue = 0.95;

cv::Point2d ChromaOf(const Planes& scene, const Mask& area) {
  return {cv::mean(scene[1], area)[0] - kNeutralChroma,
          cv::mean(scene[2], area)[0] - kNeutralChroma};
}

// A tuft or a held thing is at the end of something thin, and a scrap is
// against the `body`.
bool IsScrap(const Piece& piece, const Planes& scene, const Mask& figure,
             const Mask& body) {
  Mask own = Mask::zeros(figure.size());
  piece.Paint(own, 255);
  const Mask near = Grown(own, 1);
  const Mask round = Grown(near, 1) - near;
  const cv::Point2d hue = ChromaOf(scene, own);
  const cv::Point2d beside = ChromaOf(scene, round - figure);
  const Mask rest = Shrunk(figure, 1) - near;
  return cv::countNonZero(round & body) > 0 &&
         cv::countNonZero(round & figure) <
             kMostContact * cv::countNonZero(round) &&
         cv::norm(hue) > kLeastChroma &&
         hue.dot(beside) > kSameHue * cv::norm(hue) * cv::norm(beside) &&
         cv::mean(ColourFrequency(scene, rest), Shrunk(own, 1))[0] <
             kForeignColour;
}

}  // namespace

void DropScraps(const Planes& scene, Mask& figure) {
  const cv::Rect box = BoxWithMargin(figure, 0);
  const int depth = cvCeil(kOwnDepth * std::max(box.width, box.height));
  const Mask body = Grown(Shrunk(figure, depth), depth);
  const Mask foreign =
      figure & (ColourFrequency(scene, Shrunk(body, 1)) < kForeignColour);
  const int area = cv::countNonZero(figure);
  Mask scraps = Mask::zeros(figure.size());
  // Opening drops the figure's rim, whose colours are mixtures.
  for (const Piece& piece : FindPieces(Grown(Shrunk(foreign, 1), 1))) {
    if (piece.area > kLeastScrap * area && piece.area < kLargestScrap * area &&
        IsScrap(piece, scene, figure, Grown(body, depth / 2))) {
      piece.Paint(scraps, 255);
    }
  }
  figure -= Grown(scraps, 1) - body;
}

}  // namespace gambol
