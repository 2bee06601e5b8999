#include "report/combat_marks.h"

#include <fmt/format.h>

#include "report/markup.h"

namespace gambol {
namespace {

constexpr double kSocketRadius = 0.012;  // Body heights.

std::string DrawFrame(const Combat& combat, int frame, double dot) {
  std::string svg;
  if (const auto& capsule = combat.collider) {
    svg += fmt::format(
        R"(<path class="collider" d="M{} {}L{} {}" stroke-width="{}"/>)",
        capsule->from.x, capsule->from.y, capsule->to.x, capsule->to.y,
        2 * capsule->radius);
  }
  for (const auto& [when, box] : combat.hitboxes) {
    if (when != frame) continue;
    svg += fmt::format(
        R"(<rect class="hitbox" x="{}" y="{}" width="{}" height="{}"/>)", box.x,
        box.y, box.width, box.height);
  }
  for (const Combat::Track& socket : combat.sockets) {
    const auto& [at, degrees] = socket.frames[frame];
    svg += fmt::format(
        R"svg(<path class="socket" transform="translate({} {}) rotate({}) scale({:.2f})" d="M0 1A1 1 0 0 1 0 -1L4 0Z"><title>{}</title></path>)svg",
        at.x, at.y, degrees, dot, EscapeHtml(socket.name));
  }
  return svg;
}

}  // namespace

std::string DrawCombat(const FoundLoop& loop) {
  std::string svg;
  for (int cell = 0; const int frame : loop.cell_frames) {
    svg += fmt::format(
        R"svg(<g transform="translate({} 0)">{}</g>)svg",
        cell++ * loop.cell.width,
        DrawFrame(loop.combat, frame, kSocketRadius * loop.body_height));
  }
  return svg;
}

}  // namespace gambol
