#include "job/project/init_project.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>

#include "core/durable.h"
#include "core/ending.h"
#include "core/error.h"
#include "core/file_list.h"
#include "core/parallel.h"
#include "core/text_file.h"
#include "export/names.h"
#include "job/character/character.h"
#include "job/project/build_sources.h"
#include "job/project/project.h"
#include "media/endings.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// The names of what other commands write beside a picture.
constexpr std::array kOwnEndings = {"_cutout", ".check", ".puppet"};

// Art that gambol cannot read, or not with its transparency.
constexpr auto kUnreadEndings = std::to_array<std::string_view>(
    {".svg", ".ai", ".xcf", ".kra", ".clip", ".procreate", ".afdesign", ".avif",
     ".heic"});

constexpr std::string_view kHeading =
    R"(# A gambol project. `gambol build` makes every character below, and after that
# only what has changed. Paths start from this file's folder.
version = {}

# Where the moves go. Open index.html there to see the line-up.
out = "out"

# Game pixels for each pixel of a picture. It is the same for the whole cast,
# so a boss that is drawn bigger than the hero stays bigger.
scale = {}

# Everyone is turned to face this way: "left" or "right".
facing = "right"

# "basic", "platformer", "top-down", "all", or a list such as ["idle", "walk"].
moves = "{}"

# Engine files, as from `gambol export`. They go to out/exports, unless "out"
# names a folder of your game.
{}
# out = "../game/characters"

# Under its [characters.NAME] line, a character may also have its own:
#   body_height = 200     its height in the game, if it was drawn to another scale
#   moves = "platformer"
#   ground_speed = 90     walking speed, in pixels a second
#   style = "heavy"       or "plain", "bouncy", "sneaking"
#   fps = 12
)";

// Of two files with one name, the lower in rank is the likelier source. None
// for what is no picture.
std::optional<std::size_t> RankOf(const Path& path) {
  std::vector endings(kLayeredEndings.begin(), kLayeredEndings.end());
  endings.insert(endings.end(), kFlatEndings.begin(), kFlatEndings.end());
  const auto found = std::ranges::find(endings, EndingOf(path));
  if (found == endings.end()) return std::nullopt;
  return found - endings.begin();
}

bool IsSource(const Path& path) {
  const std::string stem = path.stem().string();
  return fs::is_regular_file(path) && RankOf(path) && !stem.starts_with('.') &&
         std::ranges::none_of(kOwnEndings, [&](const char* ending) {
           return stem.ends_with(ending);
         });
}

std::vector<Path> SourcesIn(const Path& folder) {
  std::vector<Path> sources;
  std::ranges::copy_if(fs::directory_iterator(folder),
                       std::back_inserter(sources), IsSource);
  // An export's pictures, which are called NAME.TARGET.png.
  for (const Path& own : OwnFilesIn(folder)) {
    if (own.stem().has_extension()) std::erase(sources, folder / own);
  }
  std::ranges::sort(sources, {}, [](const Path& path) {
    return std::tuple(path.stem(), RankOf(path), path);
  });
  return sources;
}

// The sources that are not yet in the project, and whose names are free.
std::vector<Path> NewSources(const Path& folder, const Project& project,
                             std::vector<std::string>& warnings) {
  std::set<std::string> names;
  std::set<Path> listed;
  for (const CharacterSettings& character : project.characters) {
    names.insert(KeyOfName(character.name));
    for (const Path& file : SourceFilesOf(character)) {
      listed.insert(fs::canonical(file));
    }
  }
  std::vector<Path> fresh;
  for (const Path& source : SourcesIn(folder)) {
    if (listed.contains(fs::canonical(source))) continue;
    const std::string name = source.stem().string();
    if (IsCharacterName(name) && names.insert(KeyOfName(name)).second) {
      fresh.push_back(source);
    } else {
      warnings.push_back(fmt::format(
          "{} is left out, as its name is taken; rename it if it is another "
          "character",
          source.filename().string()));
    }
  }
  return fresh;
}

// Art in a new project's folder that its owner would expect to be listed.
void WarnOfUnlistedArt(const Path& folder, const std::vector<Path>& sources,
                       std::vector<std::string>& warnings) {
  for (const Path& path : std::set<Path>(fs::directory_iterator(folder), {})) {
    const std::string name = path.filename().string();
    if (!IsCharacterName(name)) continue;
    if (std::ranges::count(kUnreadEndings, EndingOf(path)) > 0 &&
        std::ranges::none_of(sources, [&](const Path& source) {
          return source.stem() == path.stem();
        })) {
      warnings.push_back(fmt::format(
          "{} is left out; export it as PNG, PSD or OpenRaster", name));
    }
    if (std::ranges::count(kVideoEndings, EndingOf(path)) > 0) {
      warnings.push_back(
          fmt::format("{0} is left out; give it to a character's move, as "
                      "move.walk.clip = \"{0}\"",
                      name));
    }
    std::error_code unreadable;
    if (std::ranges::any_of(fs::directory_iterator(path, unreadable),
                            IsSource) &&
        !fs::exists(path / "index.html")) {
      warnings.push_back(
          fmt::format("the pictures in {0}/ are left out; move them up, or "
                      "list each in {1}, as input = \"{0}/NAME.png\"",
                      name, kProjectName));
    }
  }
}

// Brings the tallest figure within `body_height`, in two digits.
double ScaleFor(const std::vector<Path>& sources, int body_height,
                std::vector<std::string>& warnings) {
  std::vector<int> heights(sources.size());
  std::vector<std::string> errors(sources.size());
  ParallelFor(static_cast<int>(sources.size()), [&](int i) {
    try {
      if (HoldsDrawnMoves(sources[i])) return;
      heights[i] = PaintedBounds(FigureIn(sources[i])).height;
    } catch (const Error& error) {
      errors[i] = fmt::format("{} will fail: {}", sources[i].stem().string(),
                              error.what());
    }
  });
  std::erase(errors, "");
  warnings.insert(warnings.end(), errors.begin(), errors.end());
  const int tallest = std::ranges::max(heights);
  if (tallest <= body_height) return 1;
  const double scale = 1.0 * body_height / tallest;
  const double unit = scale < 0.1 ? 1000 : 100;
  return std::floor(scale * unit) / unit;
}

std::string ExportTableFor(const std::vector<std::string>& targets) {
  return targets.empty() ? "# [[export]]\n# to = \"godot\""
                         : fmt::format("[[export]]\nto = [\"{}\"]",
                                       fmt::join(targets, "\", \""));
}

// JSON's strings are TOML's too.
std::string TableFor(const Path& source) {
  const std::string name = source.stem().string();
  const bool bare = std::ranges::all_of(name, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  });
  return fmt::format("\n[characters.{}]\ninput = {}\n",
                     bare ? name : Quoted(name),
                     Quoted(source.filename().string()));
}

}  // namespace

Json InitProject(const Path& folder, const InitOptions& options) {
  if (!fs::is_directory(folder)) {
    throw Error(
        fmt::format("{} is not a folder; name the one with your pictures",
                    folder.string()));
  }
  const Path file = (folder / kProjectName).lexically_normal();
  const bool exists = fs::exists(fs::symlink_status(file));
  if (exists && !options.add) {
    throw Error(fmt::format(
        "{} is there already; use --add to list the pictures that it lacks",
        file.string()));
  }
  std::vector<std::string> warnings;
  const std::vector<Path> sources =
      NewSources(folder, exists ? ReadProject(file) : Project(), warnings);
  if (!exists) WarnOfUnlistedArt(folder, sources, warnings);
  if (sources.empty() && !exists) {
    throw Error(fmt::format("{} holds no pictures{}", folder.string(),
                            warnings.empty()
                                ? "; put one there for each character"
                                : " that can be listed: " + warnings.front()));
  }
  std::string text =
      exists ? ReadText(file)
             : fmt::format(kHeading, kProjectVersion,
                           ScaleFor(sources, options.body_height, warnings),
                           options.moves, ExportTableFor(options.targets));
  Json names = Json::array();
  for (const Path& source : sources) {
    text += TableFor(source);
    names.push_back(source.stem().string());
  }
  (void)JsonNode::ParseToml(text, file.string());  // Never spoil a user's file.
  if (!sources.empty()) ReplaceFileDurably(fs::weakly_canonical(file), text);
  return {{"kind", "init-report"},
          {"project", file.string()},
          {"characters", names},
          {"warnings", warnings}};
}

}  // namespace gambol
