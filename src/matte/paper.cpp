#include "matte/paper.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "matte/edges.h"
#include "matte/faint_lines.h"
#include "matte/leaks.h"
#include "matte/median.h"
#include "matte/outlines.h"
#include "matte/specks.h"

namespace gambol {
namespace {

constexpr int kGlanceSide = 128;  // Pixels, at most, for judging the paper.
constexpr int kWorkSide = 1100;   // Pixels, at most, for finding the lines.

// Levels.
constexpr int kDimmestPaper = 80;
constexpr int kMostPaperChroma = 28;  // Warm lamps make it yellow.
constexpr int kPaperHueSpread = 6;
constexpr int kCrayonChroma = 14;  // From the paper's; a shadow shifts it less.

constexpr double kLeastPaperShare = 0.65;  // Of the picture's middle.
// Of the picture's long side: a dark mark any wider is taken for a shadow.
constexpr double kWidestMark = 0.06;
// Of the paper's brightness. No shadow is as dark as this.
constexpr double kDarkestShadow = 0.4;
// Darkness against the paper beside it, out of 255.
constexpr int kFaintestInk = 10;
constexpr int kDarkestPencil =
    90;                            // On average. A pen neither fades nor skips.
constexpr double kGrainReach = 3;  // Times the median darkness.
constexpr int kFirmStroke = 2;     // Times the faintest; a piece needs some.
// Of the picture's long side: the table runs along the border this far.
constexpr double kTableContact = 0.25;
constexpr double kMostCentralTable = 0.05;  // Of its own area.

// The paper fills the middle of a photograph, whatever lies round it.
Planes Middle(const Frame& still) {
  Planes planes = still.Ycc(HalvingsToFit(still.size(), kGlanceSide));
  for (cv::Mat1b& plane : planes) {
    const cv::Point margin(plane.size() / 8);
    plane = plane({margin, cv::Point(plane.size()) - margin});
  }
  return planes;
}

cv::Vec3i PaperColour(const Planes& middle) {
  return {MedianLevel(middle[0]), MedianLevel(middle[1]),
          MedianLevel(middle[2])};
}

cv::Mat1b HueDifference(const Planes& planes, const cv::Vec3i& paper) {
  cv::Mat1b blue;
  cv::Mat1b red;
  cv::absdiff(planes[1], paper[1], blue);
  cv::absdiff(planes[2], paper[2], red);
  return cv::max(blue, red);
}

// Rules cross the whole page, which no line of a drawing does.
void SubtractRules(cv::Mat1b& darkness) {
  constexpr int kSlopePixels = 2;  // How far a rule may wander.
  constexpr std::size_t kLeastRules = 4;
  for (const bool across : {true, false}) {
    const cv::Mat1b lines =
        Grown(across ? darkness : darkness.t(), kSlopePixels);
    cv::Mat1b rules(lines.rows, 1);
    for (int y = 0; y < lines.rows; ++y) rules(y) = MedianLevel(lines.row(y));
    const int grain = MedianLevel(rules);
    const Mask ruled = rules > grain + kFaintestInk;
    if (FindPieces(ruled).size() < kLeastRules) continue;
    const cv::Mat1b page = cv::repeat(cv::Mat1b(rules & ruled), 1, lines.cols);
    cv::subtract(darkness, across ? page : page.t(), darkness);
  }
}

// How much darker each pixel is than the paper beside it, out of 255.
cv::Mat1b Darkness(const cv::Mat1b& luma) {
  cv::Mat1b smooth;
  cv::GaussianBlur(luma, smooth, {5, 5}, 0);
  const int radius = cvCeil(kWidestMark * std::max(luma.cols, luma.rows) / 2);
  const cv::Mat1b paper = Shrunk(Grown(smooth, radius), radius);
  cv::Mat1b darkness;
  cv::divide(paper - smooth, paper, darkness, 255);
  SubtractRules(darkness);
  return darkness;
}

// The table runs along the border and keeps to it. A tightly cropped drawing
// touches the border too, but it crosses the middle.
bool IsTable(const Piece& piece, cv::Size size) {
  const cv::Rect middle(cv::Point(size / 4), size / 2);
  int contact = 0;
  int central = 0;
  for (const PixelRun& run : piece.runs) {
    contact += (run.begin == 0) + (run.end == size.width);
    if (run.y == 0 || run.y == size.height - 1) contact += run.end - run.begin;
    central +=
        (middle & cv::Rect(run.begin, run.y, run.end - run.begin, 1)).width;
  }
  return contact > kTableContact * std::max(size.width, size.height) &&
         central < kMostCentralTable * piece.area;
}

// The lines, with their breaks mended.
Mask FindDrawnLines(const Planes& planes, const cv::Vec3i& paper) {
  const cv::Mat1b darkness = Darkness(planes[0]);
  const int faintest =
      kFaintestInk + cvRound((kGrainReach - 1) * MedianLevel(darkness));
  const cv::Mat1b marks = darkness |
                          (HueDifference(planes, paper) > kCrayonChroma) |
                          (planes[0] < kDarkestShadow * paper[0]);
  Mask ink = marks > faintest;

  for (const Piece& piece : FindPieces(ink)) {
    if (piece.Most(marks) < kFirmStroke * faintest ||
        IsTable(piece, ink.size())) {
      piece.Paint(ink, 0);
    }
  }
  if (cv::mean(marks, ink)[0] > kDarkestPencil) return MendOutlines(ink);
  return WithLeaksSealed(
      WithoutHoles(MendOutlines(ink | FindFaintLines(darkness, ink))));
}

// The soft rim takes the colour of the line, so that no paper shows round it.
Picture WithInkedRim(const Picture& pixels, const Mask& alpha, int rim) {
  cv::Mat darkest;
  cv::erode(pixels, darkest, Mask::ones(2 * rim + 1, 2 * rim + 1));
  pixels.copyTo(darkest, Shrunk(alpha > kSolidAlpha, rim));
  return WithAlpha(darkest, alpha);
}

}  // namespace

bool LooksLikePaper(const Frame& still) {
  const Planes middle = Middle(still);
  const cv::Vec3i paper = PaperColour(middle);
  const Mask alike = HueDifference(middle, paper) <= kPaperHueSpread;
  return paper[0] >= kDimmestPaper &&
         std::hypot(paper[1] - kNeutralChroma, paper[2] - kNeutralChroma) <=
             kMostPaperChroma &&
         cv::countNonZero(alike) >= kLeastPaperShare * alike.total();
}

Picture LiftFromPaper(const Frame& still) {
  const int level = HalvingsToFit(still.size(), kWorkSide);
  Mask figure = WithoutHoles(
      FindDrawnLines(still.Ycc(level), PaperColour(Middle(still))));
  const std::vector<Piece> pieces = FindPieces(figure);
  for (const Piece& piece : pieces) {  // The corners of the page.
    if (&piece != pieces.data() && piece.TouchesBorder(figure.size())) {
      piece.Paint(figure, 0);
    }
  }
  DropSpecks(figure, {{}, figure.size()});
  if (cv::countNonZero(figure) == 0) return {};

  constexpr int kRimPixels = 2;  // At the working size.
  const cv::Rect box = BoxWithMargin(figure, kRimPixels);
  const int scale = 1 << level;
  Mask alpha;
  cv::GaussianBlur(figure(box), alpha, {5, 5}, 0);
  cv::resize(alpha, alpha, box.size() * scale);
  alpha.convertTo(alpha, CV_8U, 1 + scale, -kSolidAlpha * scale + 1);
  const cv::Rect place(box.tl() * scale, alpha.size());
  return Crop(WithInkedRim(still.Pixels()(place), alpha, kRimPixels * scale),
              {-place.tl(), still.size()});
}

}  // namespace gambol
