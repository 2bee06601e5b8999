#include "report/cut_figures.h"

#include <fmt/format.h>

#include "report/markup.h"
#include "report/stage.h"

namespace gambol {
namespace {

// The plots' own units.
constexpr double kWidth = 400;
constexpr double kHeight = 90;

std::string Figure(std::string_view caption, std::string_view drawing) {
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n",
                     caption, drawing);
}

std::string DrawPlace(const CutRecord& cut) {
  const double frame = kWidth / cut.clip_frames;
  return Figure(
      fmt::format("Cut as {}: frames {} to {} of the clip's {}",
                  EscapeHtml(cut.kind), cut.start, cut.start - 1.0 + cut.length,
                  cut.clip_frames),
      fmt::format(
          R"(<svg class="timeline" viewBox="0 0 {} 10"><rect class="chosen" x="{:.1f}" width="{:.1f}" height="10"/></svg>)",
          kWidth, cut.start * frame, cut.length * frame));
}

std::string DrawProfile(const CutRecord& cut) {
  const double last_lag = std::max<double>(cut.profile.back().x, cut.length);
  const double across = kWidth / (1.04 * last_lag);
  const double up =
      0.95 * kHeight /
      (std::ranges::max(cut.profile, {}, &cv::Point2d::y).y + 1e-9);
  std::string points;
  for (const cv::Point2d& point : cut.profile) {
    points +=
        fmt::format("{:.1f},{:.1f} ", point.x * across, kHeight - point.y * up);
  }
  return Figure(
      "How much frames differ, by how far apart they are; a dip is a repeat",
      fmt::format(
          R"(<svg class="plot" viewBox="0 0 {0} {1}"><path class="axis" d="M0 0V{2}H{0}"/>
<polyline points="{3}"/><path class="mark" d="M{4:.1f} 0V{2}"/><text x="{4:.1f}" y="{1}">{5}</text></svg>)",
          kWidth, kHeight + 14, kHeight, points, cut.length * across,
          cut.length));
}

std::string DrawWrap(const FoundLoop& loop, const CutRecord& cut) {
  std::string cells;
  for (const int cell : {loop.cells - 2, loop.cells - 1, 0, 1}) {
    cells += DrawCell(loop, cell);
  }
  return Figure(
      "The wrap: the last two cells, then the first two" +
          (cut.seam_ratio ? fmt::format("; it is {:.2f} of an average step",
                                        *cut.seam_ratio)
                          : ""),
      fmt::format(R"(<div class="wrap backdrop{}">{}</div>)",
                  loop.additive ? " night" : "", cells));
}

}  // namespace

std::string DrawCutFigures(const FoundLoop& loop, const CutRecord& cut) {
  std::string html = DrawPlace(cut);
  if (!loop.loops) return html;
  if (!cut.profile.empty()) html += DrawProfile(cut);
  return html + DrawWrap(loop, cut);
}

}  // namespace gambol
