#include "report/stage.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "report/combat_marks.h"
#include "report/markup.h"
#include "sprite/loop_files.h"

namespace gambol {
namespace {

// In body heights.
constexpr double kBorder = 0.06;
constexpr double kLeastFloor = 0.14;
constexpr double kFloorBehind = 0.1;  // Far feet stand higher than near ones.
constexpr double kStripePair = 0.3;

constexpr double kLeastAspect = 1.1;
constexpr double kPauseSeconds = 0.8;  // Before a single play starts again.

// Everything that moves shares one stepped animation, and differs only in how
// far it goes with each cell. So the ground cannot drift from the feet.
std::string Stepping(double travel_per_cell) {
  return fmt::format(R"(class="steps" style="--step:{:.4f}px")",
                     travel_per_cell);
}

// That animation, in a play that takes `seconds` with any pause.
std::string Keyframes(const FoundLoop& loop, double seconds) {
  std::string css;
  for (int cell = 0; cell < loop.cells; ++cell) {
    css +=
        fmt::format("{:.3f}%{}{{transform:translateX(calc({}*var(--step)))}}",
                    100 * loop.cell_starts[cell] / seconds,
                    cell + 1 == loop.cells ? ",to" : "", cell);
  }
  return css;
}

std::string DrawGround(const FoundLoop& loop, const cv::Rect2d& view, int id) {
  // A figure that walks up or down the screen needs ground all round it.
  const bool level = std::abs(loop.heading.y) < std::abs(loop.heading.x);
  const double horizon = loop.ground_speed && !level
                             ? view.y
                             : loop.anchor.y - kFloorBehind * loop.body_height;
  // Deeper than the view, since a stage may be stretched to its card's height.
  const std::string floor =
      fmt::format(R"(x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")",
                  view.x, horizon, view.width, 2 * view.height);
  std::string svg = fmt::format(R"(<rect class="floor" {}/>)", floor);
  if (!loop.ground_speed) return svg;

  // A whole number of stripes passes in a cycle, so that the ground loops too.
  const double stride = *loop.ground_speed * loop.seconds;
  const double ideal = kStripePair * loop.body_height;
  const double pairs = std::max(1.0, std::round(stride / ideal));
  const double pair = stride > 0 ? stride / pairs : ideal;
  const double reach = view.width + view.height + stride;
  const double degrees =
      std::atan2(loop.heading.y, loop.heading.x) * 180 / std::numbers::pi;
  return svg + fmt::format(
                   R"svg(<clipPath id="floor{0}"><rect {1}/></clipPath>
<g clip-path="url(#floor{0})"><g transform="translate({2} {3}) rotate({4:.2f})">
<g {5}><path class="stripes" d="M{6:.1f} 0H{7:.1f}" stroke-width="{8:.1f}" stroke-dasharray="{9:.4f}"/></g></g></g>)svg",
                   id, floor, loop.anchor.x, loop.anchor.y, degrees,
                   Stepping(-stride / loop.cells), -reach, reach, 2 * reach,
                   pair / 2);
}

std::string DrawTimeline(const FoundLoop& loop) {
  constexpr double kTimelineWidth = 400;
  const double cell = kTimelineWidth / loop.cells;
  std::string svg = fmt::format(
      R"(<svg class="timeline" viewBox="0 0 {} 10"><g {}><rect class="head" width="{:.2f}" height="10"/></g>)",
      kTimelineWidth, Stepping(cell), cell);
  for (const auto& [frame, name, limb] : loop.events) {
    svg += fmt::format(
        R"(<circle cx="{:.1f}" cy="5" r="3"><title>{}, frame {}</title></circle>)",
        (frame + 0.5) * kTimelineWidth / loop.cycle_frames, EscapeHtml(name),
        frame);
  }
  return svg + "</svg>";
}

}  // namespace

StageRoom RoomFor(std::span<const FoundLoop> loops) {
  StageRoom room{.below = kLeastFloor};
  for (const FoundLoop& loop : loops) {
    const double unit = loop.body_height;
    room.width = std::max(room.width, loop.cell.width / unit + 2 * kBorder);
    room.above = std::max(room.above, loop.anchor.y / unit + kBorder);
    room.below =
        std::max(room.below, (loop.cell.height - loop.anchor.y) / unit);
  }
  room.width = std::max(room.width, kLeastAspect * (room.above + room.below));
  return room;
}

std::string DrawCell(const FoundLoop& loop, int cell,
                     std::string_view attributes) {
  return fmt::format(
      R"(<svg class="cell{0}{1}" width="{2}" height="{3}" viewBox="{4} 0 {2} {3}"><image href="{5}" width="{6}" height="{3}" {7}/></svg>)",
      loop.crisp ? " crisp" : "", loop.additive ? " light" : "",
      loop.cell.width, loop.cell.height, 1.0 * cell * loop.cell.width,
      Link(loop.File(kStripEnding)), 1.0 * loop.cells * loop.cell.width,
      attributes);
}

std::string DrawStage(const FoundLoop& loop, const StageRoom& room, int id) {
  const double unit = loop.body_height;
  const cv::Rect2d view((loop.cell.width - room.width * unit) / 2,
                        loop.anchor.y - room.above * unit, room.width * unit,
                        (room.above + room.below) * unit);
  const double seconds = loop.seconds + (loop.loops ? 0 : kPauseSeconds);
  return fmt::format(
      R"(<style>@keyframes play{0}{{{1}}}</style>
<div style="--play:play{0};--seconds:{2:.4f}s">
<svg class="stage backdrop{3}" role="img" aria-label="{4}" viewBox="{5:.2f} {6:.2f} {7:.2f} {8:.2f}">
{9}
{10}
<svg class="combat" width="{12}" height="{13}"><g {14}>{15}</g></svg></svg>
{11}</div>
)",
      id, Keyframes(loop, seconds), seconds, loop.additive ? " night" : "",
      EscapeHtml(loop.name), view.x, view.y, view.width, view.height,
      loop.additive ? "" : DrawGround(loop, view, id),
      DrawCell(loop, 0, Stepping(-loop.cell.width)), DrawTimeline(loop),
      loop.cell.width, loop.cell.height, Stepping(-loop.cell.width),
      DrawCombat(loop));
}

}  // namespace gambol
