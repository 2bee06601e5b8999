#include "report/line_up.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/markup.h"
#include "report/page_style.h"

namespace gambol {
namespace {

constexpr double kTallestShown = 300;  // CSS pixels.

// --px is the size of one cell pixel. Each figure's box ends at its anchor, so
// that a row of them stands on one floor.
constexpr std::string_view kLineUpStyle = R"css(
fieldset { flex-wrap: wrap; }
main {
  display: flex; flex-wrap: wrap; align-items: end; gap: 24px 0;
  padding-top: 24px; overflow: hidden; border-radius: 12px; --px: var(--wide);
}
@media (max-width: 700px) { main { --px: calc(var(--wide) / 2); } }
main a { flex: 1 0 auto; margin: 0; color: #26231f; text-decoration: none; }
body:has(#dark:checked) main a { color: #ece9e2; }
main span {
  display: none; margin: 0 auto; box-sizing: content-box; padding: 0 10px;
  width: calc(var(--w) * var(--px)); height: calc(var(--h) * var(--px));
}
main img { display: block; width: 100%; }
main b { display: block; padding: 14px 12px 8px; text-align: center; font-weight: 500; background: #80796b33; }
main small { opacity: .65; font-weight: 400; }
main a:hover b { text-decoration: underline; }
.warning { margin-top: 10px; }
)css";

std::vector<std::string> StatesIn(std::span<const CastMember> cast) {
  std::vector<std::string> states;
  for (const CastMember& member : cast) {
    for (const CastMember::Move& move : member.moves) {
      if (std::ranges::count(states, move.state) == 0) {
        states.push_back(move.state);
      }
    }
  }
  return states;
}

// It shows its first move in place of any that it lacks. A browser fetches no
// lazy picture until it is shown.
std::string DrawMember(const CastMember& member,
                       const std::vector<std::string>& states) {
  std::vector<std::string> classes(member.moves.size());
  for (std::size_t i = 0; i < states.size(); ++i) {
    const auto own =
        std::ranges::find(member.moves, states[i], &CastMember::Move::state);
    classes[(own - member.moves.begin()) % classes.size()] +=
        fmt::format(" move{}", i);
  }
  const Path folder = member.name;
  std::string html =
      fmt::format("<a href=\"{}\">\n", Link(folder / "index.html"));
  for (std::size_t i = 0; const CastMember::Move& move : member.moves) {
    html += fmt::format(
        R"(<span class="{}{}" style="--w:{};--h:{}"><img loading="lazy" alt="" width="{}" src="{}"></span>)"
        "\n",
        move.crisp ? "crisp" : "", classes[i++], move.cell.width, move.anchor.y,
        move.cell.width, Link(folder / move.state / (move.state + ".webp")));
  }
  return html + fmt::format("<b>{} <small>{} px</small></b></a>\n",
                            EscapeHtml(member.name), member.body_height);
}

std::string Remark(const CastMember& member, std::string_view text) {
  return fmt::format("<p class=\"warning\"><b>{}</b> {}</p>\n",
                     EscapeHtml(member.name), EscapeHtml(text));
}

std::string ListRemarks(std::span<const CastMember> cast) {
  std::string missing;
  std::string warnings;
  for (const CastMember& member : cast) {
    if (member.moves.empty()) {
      missing +=
          Remark(member, member.error.empty() ? "is not built yet"
                                              : "failed: " + member.error);
    }
    for (const std::string& warning : member.warnings) {
      warnings += Remark(member, warning);
    }
  }
  return missing + warnings;
}

// Enlarged only by whole numbers, which keeps pixel art even.
double ZoomFor(std::span<const CastMember> cast) {
  int tallest = 1;
  for (const CastMember& member : cast) {
    tallest = std::max(tallest, member.body_height);
  }
  const double zoom = kTallestShown / tallest;
  return zoom < 1 ? zoom : std::floor(zoom);
}

}  // namespace

Path WriteLineUp(const Path& folder, const std::string& title,
                 std::span<const CastMember> cast) {
  const std::vector<std::string> states = StatesIn(cast);
  std::string style(kLineUpStyle);
  std::string buttons;
  for (std::size_t i = 0; i < states.size(); ++i) {
    style += fmt::format(
        "body:has(#move{0}:checked) .move{0} {{ display: block; }}\n", i);
    buttons += fmt::format(
        R"(<label><input type="radio" name="move" id="move{}"{}>{}</label>)", i,
        i == 0 ? " checked" : "", EscapeHtml(states[i]));
  }
  std::string figures;
  for (const CastMember& member : cast) {
    if (!member.moves.empty()) figures += DrawMember(member, states);
  }
  const Path path = folder / "index.html";
  ReplaceFile(path,
              fmt::format(R"({0}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<style>{2}{3}</style>
<header><h1>{1}</h1><nav><fieldset aria-label="Move">{4}</fieldset>
<fieldset aria-label="Backdrop"><label><input type="radio" name="backdrop" checked>Light</label>
<label><input type="radio" name="backdrop" id="dark">Dark</label></fieldset></nav></header>
<main class="backdrop" style="--wide:{5:.4f}px">
{6}</main>
{7}<footer>All are shown at one scale. Choose one for its moves and files. Made with gambol.</footer>
</html>
)",
                          kPageOpening, EscapeHtml(title), kPageStyle, style,
                          buttons, ZoomFor(cast), figures, ListRemarks(cast)));
  return path;
}

}  // namespace gambol
