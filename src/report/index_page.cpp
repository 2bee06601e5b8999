#include "report/index_page.h"

#include <fmt/format.h>

#include <fstream>

#include "core/error.h"
#include "report/cut_figures.h"
#include "report/found_loop.h"
#include "report/markup.h"
#include "report/page_style.h"
#include "report/stage.h"
#include "sprite/loop_files.h"
#include "sprite/loop_folder.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kControls = R"(<nav>
<fieldset aria-label="Backdrop">
<label><input type="radio" name="backdrop" checked>Light</label>
<label><input type="radio" name="backdrop" id="dark">Dark</label>
<label><input type="radio" name="backdrop" id="checker">Checker</label>
</fieldset>
<fieldset aria-label="Speed">
<label><input type="radio" name="speed" checked>Play</label>
<label><input type="radio" name="speed" id="slow">Slow</label>
<label><input type="radio" name="speed" id="paused">Pause</label>
</fieldset>
<fieldset aria-label="Overlay">
<label><input type="checkbox" id="combat">Combat data</label>
</fieldset>
</nav>)";

std::string ListFigures(const FoundLoop& loop) {
  std::vector<std::pair<std::string_view, std::string>> figures = {
      {"Cells", fmt::format("{}", loop.cells)},
      {"Length", fmt::format("{:.2f} s", loop.seconds)},
      {"Cell", fmt::format("{}×{}", loop.cell.width, loop.cell.height)}};
  if (loop.ground_speed) {
    figures.emplace_back("Ground speed",
                         fmt::format("{:.0f} px/s", *loop.ground_speed));
  }
  std::string html = "<dl>";
  for (const auto& [name, value] : figures) {
    html += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  }
  return html + "</dl>\n";
}

std::string ListFiles(const FoundLoop& loop) {
  const std::vector<std::pair<std::string_view, Path>> files = {
      {"Strip", loop.File(kStripEnding)},
      {"Sidecar", loop.File(kSidecarEnding)},
      {"GIF", loop.File(".gif")},
      {"WebP", loop.File(".webp")},
      {"Frames", loop.folder / "cycle/"},
      {"Report", loop.File(kReportEnding)}};
  std::string html = "<p>";
  for (const auto& [name, path] : files) {
    html += fmt::format("<a href=\"{}\">{}</a>\n", Link(path), name);
  }
  return html + "</p>\n";
}

std::string DrawCard(const FoundLoop& loop, const StageRoom& room, int id) {
  std::string html =
      fmt::format("<article{}>\n{}<section><h2>{} <small>{}</small></h2>\n{}",
                  loop.cut ? R"( class="filmed")" : "",
                  DrawStage(loop, room, id), EscapeHtml(loop.name),
                  loop.loops ? "loops" : "plays once", ListFigures(loop));
  for (const std::string& warning : loop.warnings) {
    html += fmt::format("<p class=\"warning\">{}</p>\n", EscapeHtml(warning));
  }
  if (loop.cut) html += DrawCutFigures(loop, *loop.cut);
  return html + ListFiles(loop) + "</section></article>\n";
}

}  // namespace

void CheckIndexPage(const Path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw Error(fmt::format("{} is a file; name a folder with --out-dir",
                            folder.string()));
  }
  const Path path = folder / "index.html";
  if (!fs::exists(fs::symlink_status(path))) return;
  std::string opening(kPageOpening.size(), '\0');
  if (fs::is_regular_file(path)) {
    std::ifstream(path).read(opening.data(), std::ssize(opening));
  }
  if (opening != kPageOpening) {
    throw Error(fmt::format(
        "{} was not written by gambol; move it or choose another --out-dir",
        path.string()));
  }
}

Path AddIndexPage(Handover& handover, std::string title) {
  const Path& folder = handover.folder();
  CheckIndexPage(folder);
  if (title.empty()) title = fs::canonical(folder).filename().string();
  const std::vector<FoundLoop> loops = FindLoops(handover);
  const StageRoom room = RoomFor(loops);
  std::string cards;
  for (int id = 0; const FoundLoop& loop : loops) {
    cards += DrawCard(loop, room, id++);
  }
  const Path path = folder / "index.html";
  handover.AddFile(path, fmt::format(R"({0}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<style>{2}</style>
<header><h1>{1}</h1>{3}</header>
<main>
{4}</main>
<footer>Striped ground moves at the move's ground speed, so a planted foot keeps its place on it. Dots mark footfalls and hits. Made with gambol.</footer>
</html>
)",
                                     kPageOpening, EscapeHtml(title),
                                     kPageStyle, kControls, cards));
  return path;
}

Path WriteIndexPage(const Path& folder, std::string title) {
  Handover handover(folder);
  Path path = AddIndexPage(handover, std::move(title));
  handover.Finish();
  return path;
}

}  // namespace gambol
