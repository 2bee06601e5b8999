#include "matte/shadow.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {
namespace {

// Of the figure's height.
constexpr double kFloorHeight = 0.4;
constexpr double kPenumbra = 0.007;

constexpr int kOutlineReach = 4;  // Pixels.

// Of the backdrop's brightness; anything darker is an outline or a shoe.
constexpr float kDarkestShade = 0.25F;
constexpr double kLightShade = 0.7;
// Levels by which a shadow's chroma may differ from the backdrop's, dimmed.
constexpr float kHueSlack = 14;
constexpr float kHueSlackPerChroma = 0.25F;
constexpr float kExactHue = 0.4F;  // Of that slack.
// Levels across three pixels inside a shadow, times the figure's height.
constexpr double kSmoothRange = 12'000;
constexpr int kLeastRange = 14;
constexpr int kMostRange = 36;
// Of a shadow's edge: how much meets the backdrop with no outline between.
constexpr double kLeastOpenShare = 0.25;
// Width over mean height. On a chroma key the hue already says much; on grey or
// white, a shadow must lie flatter than a grey shoe does.
constexpr double kFlatOnKey = 1.8;
constexpr double kFlatOnGrey = 4.5;
// Levels. Scraps of shadow between the feet are about as dark as the rest.
constexpr double kSameShade = 30;

// Calls use(x, shaded) along a run. A shaded pixel has the plate's colour in
// less light, within that share of the usual slack.
template <class Use>
void JudgeShade(PixelRun run, const Comparison& floor, const cv::Vec3f black,
                float strictness, Use use) {
  const auto rows = [&](const Planes& planes) {
    return std::array{planes[0][run.y], planes[1][run.y], planes[2][run.y]};
  };
  const std::array seen = rows(floor.pixels);
  const std::array bare = rows(floor.plate);
  // Written for the compiler to vectorise.
  for (int x = run.begin; x < run.end; ++x) {
    const auto lit = [&](const auto& row) {
      return cv::Point3f(row[0][x], row[1][x], row[2][x]) - cv::Point3f(black);
    };
    const cv::Point3f pixel = lit(seen);
    const cv::Point3f plate = lit(bare);
    const float light = pixel.dot(plate) / plate.dot(plate);
    const cv::Point3f off = pixel - light * plate;
    const float slack =
        strictness *
        (kHueSlack +
         kHueSlackPerChroma * (std::abs(plate.y) + std::abs(plate.z)) / 2);
    const bool same_hue = off.dot(off) <= slack * slack;
    use(x, light >= kDarkestShade && same_hue);
  }
}

Mask Shaded(const Comparison& floor, const Mask& figure) {
  const cv::Vec3f black = floor.matrix.ToYcc({});
  Mask shaded = Mask::zeros(figure.size());
  for (const PixelRun& run :
       FindRuns(figure & (floor.pixels[0] <= floor.plate[0]))) {
    JudgeShade(run, floor, black, 1, [row = shaded[run.y]](int x, bool is) {
      row[x] = is ? 255 : 0;
    });
  }
  return shaded;
}

bool HasKeysHue(const Piece& piece, const Comparison& floor) {
  if (floor.tone != Tone::kVivid) return false;
  const cv::Vec3f black = floor.matrix.ToYcc({});
  int exact = 0;
  for (const PixelRun& run : piece.runs) {
    JudgeShade(run, floor, black, kExactHue,
               [&](int /*x*/, bool is) { exact += is; });
  }
  return 2 * exact > piece.area;
}

// Any one of these marks a shaded piece as shadow: the very hue of a chroma
// key, an edge that fades out, or a flat shape that is open to the backdrop.
bool LiesOnFloor(const Piece& piece, const Comparison& floor,
                 const Mask& near_backdrop) {
  const bool vivid = floor.tone == Tone::kVivid;
  if (HasKeysHue(piece, floor)) return true;
  if (piece.box.width <= piece.box.height) return false;
  const std::vector<cv::Point> edge = piece.Edge();
  const auto share_of_edge = [&](const auto& counts) {
    return 1.0 * std::ranges::count_if(edge, counts) / std::ssize(edge);
  };
  const bool fades =
      share_of_edge([&](cv::Point at) {
        return floor.distance(at) <= kClearlyFigure * floor.tolerance;
      }) >= kLeastOpenShare;
  const double flatness = 1.0 * piece.box.width * piece.box.width / piece.area;
  return flatness >= (vivid || fades ? kFlatOnKey : kFlatOnGrey) &&
         share_of_edge([&](cv::Point at) { return near_backdrop(at) != 0; }) >=
             kLeastOpenShare;
}

// Adds a shadow's steeper parts: whatever joins it within `reach` pixels and is
// darker than it by no more than `slack`.
void AddPenumbra(const Comparison& floor, const Mask& figure,
                 const Mask& shaded, int slack, int reach, Mask& shadow) {
  const cv::Rect box = BoxWithMargin(shadow, reach + kOutlineReach);
  const cv::Mat1b luma = floor.pixels[0](box);
  Mask grown = shadow(box).clone();
  const cv::Mat1b darkest = Shrunk(luma | ~grown, reach);
  const Mask joins =
      (shaded(box) & (luma >= darkest - slack)) |
      (figure(box) & (floor.distance(box) < kClearlyFigure * floor.tolerance));
  for (int step = 0; step < reach; ++step) grown |= GrownAtSides(grown) & joins;
  // The outline of a pale foot is as dark as shadow, so that is left to the
  // edge solver.
  const Mask paint = figure(box) & ~grown & (luma > floor.plate[0](box));
  cv::subtract(grown, Grown(Shrunk(paint, 1), kOutlineReach), shadow(box));
}

Mask FindShadow(const Comparison& floor, const Mask& figure, int height) {
  const Mask shaded = Shaded(floor, figure);
  const int range =
      std::clamp(cvRound(kSmoothRange / height), kLeastRange, kMostRange);
  const cv::Mat1b& luma = floor.pixels[0];
  const Mask smooth = cv::Mat1b(Grown(luma, 1) - Shrunk(luma, 1)) <= range;
  // Erosion drops the fringe of the figure's outline, which is shaded too.
  std::vector<Piece> pieces = FindPieces(Shrunk(shaded, 1) & smooth);
  const int penumbra = 2 + cvRound(kPenumbra * height);
  // What reaches up out of the floor is a leg, unless it is barely shaded key.
  std::erase_if(pieces, [&](const Piece& piece) {
    return piece.box.y == 0 &&
           !(HasKeysHue(piece, floor) &&
             piece.Mean(luma) > kLightShade * piece.Mean(floor.plate[0]));
  });
  if (pieces.empty()) return {};

  const Mask near_backdrop = Grown(~figure, penumbra);
  const auto lies_flat = [&](const Piece& piece) {
    return piece.area > penumbra * penumbra &&
           LiesOnFloor(piece, floor, near_backdrop);
  };
  const auto main = std::ranges::find_if(pieces, lies_flat);
  if (main == pieces.end()) return {};
  const double shade = main->Mean(luma);
  const auto is_scrap = [&](const Piece& piece) {
    return piece.box.y >= main->box.y - main->box.height / 2 - penumbra &&
           (floor.tone == Tone::kVivid ||
            (piece.Mean(luma) > shade - kSameShade &&
             piece.Most(near_backdrop) > 0));
  };
  Mask shadow = Mask::zeros(figure.size());
  for (const Piece& piece : pieces) {
    if (is_scrap(piece) || lies_flat(piece)) piece.Paint(shadow, 255);
  }
  AddPenumbra(floor, figure, shaded, range / 2, 2 * penumbra, shadow);
  return shadow;
}

}  // namespace

void RemoveFloorShadow(Comparison& seen, Mask& figure) {
  const cv::Rect box = BoxWithMargin(figure, 0);
  if (seen.tone == Tone::kBlack || box.empty()) return;
  const cv::Range rows(box.br().y - cvCeil(kFloorHeight * box.height),
                       figure.rows);
  Comparison floor = seen.Within({0, rows.start, figure.cols, rows.size()});
  Mask feet = figure.rowRange(rows);
  const Mask shadow = FindShadow(floor, feet, box.height);
  const cv::Rect lit = BoxWithMargin(shadow, 2 * kPlateReach);
  if (lit.empty()) return;

  feet -= shadow;
  floor = floor.Within(lit);
  const Planes behind = PlateBehind(floor.pixels, feet(lit));
  const Mask near_shadow = Grown(shadow(lit), kPlateReach);
  for (int c = 0; c < 3; ++c) behind[c].copyTo(floor.plate[c], near_shadow);
  Distance(floor.pixels, floor.plate).copyTo(floor.distance);
}

}  // namespace gambol
