#include "sprite/drawn_moves.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <sstream>

#include "core/error.h"
#include "core/limits.h"
#include "media/aseprite.h"
#include "media/read_picture.h"
#include "sprite/drawn_strip.h"

namespace gambol {
namespace {

// Pixels. A grid of less was most likely meant as columns and rows.
constexpr int kLeastCell = 8;
constexpr const char* kUnnamed = "loop";

constexpr std::array kSinglePlays = {"jump", "attack", "death", "die",
                                     "hurt", "hit",    "land",  "shoot",
                                     "turn", "crouch", "cast"};

bool LoopsByName(const std::string& state) {
  const std::string name = cv::toLowerCase(state);
  return name == "jump_rise" || name == "jump_fall" ||
         std::ranges::none_of(kSinglePlays, [&](const char* start) {
           return name.starts_with(start);
         });
}

void RequireGrid(const Path& path, cv::Size sheet, cv::Size cell) {
  const bool divides =
      sheet.width % cell.width == 0 && sheet.height % cell.height == 0;
  if (divides && std::min(cell.width, cell.height) < kLeastCell) {
    throw Error(fmt::format(
        "the grid for {} is a cell's size in pixels; for {} columns and {} "
        "rows, give {}x{}",
        path.string(), cell.width, cell.height, sheet.width / cell.width,
        sheet.height / cell.height));
  }
  if (!divides) {
    throw Error(fmt::format(
        "{} is {}x{} px, which cells of {}x{} do not divide; give a cell's "
        "size in pixels, and crop any margin off the sheet",
        path.string(), sheet.width, sheet.height, cell.width, cell.height));
  }
  if (sheet.area() / cell.area() > kMaxClipFrames) {
    throw Error(fmt::format(
        "{} would have over {} cells; give a cell's size in pixels, or split "
        "the sheet",
        path.string(), kMaxClipFrames));
  }
}

std::vector<Animation> ReadSheet(const Path& path, cv::Size cell,
                                 std::vector<std::string> states) {
  const Picture sheet = ReadPicture(path);
  RequireGrid(path, sheet.size(), cell);
  const int rows = sheet.rows / cell.height;
  if (states.empty()) states = {kUnnamed};
  if (states.size() > 1 && std::ssize(states) != rows) {
    throw Error(fmt::format(
        "{} has {} rows, but {} moves are named; name one for each row, or one "
        "for the whole sheet",
        path.string(), rows, states.size()));
  }
  const int each =
      sheet.size().area() / cell.area() / static_cast<int>(states.size());
  std::vector<Animation> moves;
  for (int first = 0; const std::string& state : states) {
    Animation move = FromCells(sheet, cell, first, each);
    first += each;
    // A short move leaves the end of its row empty.
    while (move.frame_count > 0 &&
           PaintedBounds(move.frame(move.frame_count - 1), 1).empty()) {
      --move.frame_count;
    }
    if (move.frame_count == 0) {
      throw Error(fmt::format("the cells for {} in {} are empty; crop them off",
                              state, path.string()));
    }
    move.state = state;
    move.loop = LoopsByName(state);
    moves.push_back(move);
  }
  StandTogether(moves);
  return moves;
}

Animation FromTag(const std::shared_ptr<const AsepriteFile>& file,
                  const AsepriteFile::Tag& tag) {
  Animation move{
      .state = tag.name,
      .size = file->size(),
      .frame_count = static_cast<int>(tag.frames.size()),
      .frame = [file, frames = tag.frames](
                   int index) { return file->Render(frames[index]); },
      .loop = !tag.repeats_counted && LoopsByName(tag.name)};
  double seconds = 0;
  for (const int frame : tag.frames) {
    seconds += move.durations.emplace_back(file->SecondsOf(frame));
  }
  move.fps = move.frame_count / seconds;
  if (std::ranges::count(move.durations, move.durations[0]) ==
      move.frame_count) {
    move.durations.clear();
  }
  return move;
}

// Keeps the moves that are asked for, in any letter case.
void KeepAsked(const Path& path, const std::vector<std::string>& states,
               std::vector<Animation>& moves) {
  std::vector<Animation> asked;
  std::vector<std::string> names(moves.size());
  std::ranges::transform(moves, names.begin(), &Animation::state);
  for (const std::string& state : states) {
    const auto tag = std::ranges::find(names, cv::toLowerCase(state));
    if (tag == names.end()) {
      throw Error(fmt::format("{} has no tag {:?}; choose from {}",
                              path.string(), state, fmt::join(names, ", ")));
    }
    asked.push_back(moves[tag - names.begin()]);
  }
  if (!states.empty()) moves = asked;
}

// For a file that holds one move.
void Rename(const Path& path, const std::vector<std::string>& states,
            Animation& move) {
  if (states.size() > 1) {
    throw Error(fmt::format("{} holds one move; name only one", path.string()));
  }
  if (!states.empty()) move.state = states.front();
}

std::vector<Animation> ReadTags(const Path& path,
                                const std::vector<std::string>& states) {
  const auto file = std::make_shared<const AsepriteFile>(path);
  std::vector<Animation> moves;
  for (AsepriteFile::Tag tag : file->tags()) {
    tag.name = cv::toLowerCase(tag.name);
    RequirePlainName(tag.name, path.string() + ": the tag");
    moves.push_back(FromTag(file, tag));
  }
  if (moves.empty()) {
    AsepriteFile::Tag all{.name = states.empty() ? kUnnamed : states.front()};
    for (int i = 0; i < file->frame_count(); ++i) all.frames.push_back(i);
    Rename(path, states, moves.emplace_back(FromTag(file, all)));
  }
  StandTogether(moves);
  if (!file->tags().empty()) KeepAsked(path, states, moves);
  return moves;
}

void Overrule(const DrawnOptions& options, Animation& move) {
  if (options.fps) {
    move.fps = *options.fps;
    move.durations.clear();
  }
  move.loop = options.loop.value_or(move.loop);
  if (!options.facing.empty()) move.facing = options.facing;
  if (move.facing.empty()) move.facing = "right";
  if (move.view.empty()) move.view = "side";
  if (!move.ground_speed) {
    move.heading = {move.facing == "left" ? -1.0 : 1.0, 0};
  }
}

// The speed is the walk's, or else the run's, or that of the only move.
void SetGroundSpeed(const Path& path, double speed,
                    std::vector<Animation>& moves) {
  auto move = std::ranges::find(moves, "walk", &Animation::state);
  if (move == moves.end()) {
    move = std::ranges::find(moves, "run", &Animation::state);
  }
  if (moves.size() == 1) move = moves.begin();
  if (move == moves.end()) {
    throw Error(fmt::format("{} has no walk or run; leave the ground speed out",
                            path.string()));
  }
  move->ground_speed = speed;
}

}  // namespace

std::optional<cv::Size> ParseGrid(std::string_view text) {
  std::istringstream words(cv::toLowerCase(std::string(text)));
  cv::Size cell;
  char times = 0;
  words >> cell.width >> times >> cell.height;
  if (words.fail() || !words.eof() || times != 'x' || cell.empty()) {
    return std::nullopt;
  }
  return cell;
}

bool HoldsDrawnMoves(const Path& path) {
  return SidecarOfStrip(path) ||
         (IsAseprite(path) && AsepriteFile(path).frame_count() > 1);
}

std::vector<Animation> ReadDrawnMoves(const Path& path,
                                      const DrawnOptions& options) {
  RequireFile(path);
  std::vector<Animation> moves;
  if (options.grid) {
    moves = ReadSheet(path, *options.grid, options.states);
  } else if (const std::optional<Path> sidecar = SidecarOfStrip(path)) {
    Rename(path, options.states, moves.emplace_back(ReadStrip(*sidecar)));
  } else if (IsAseprite(path)) {
    moves = ReadTags(path, options.states);
  } else {
    throw Error(
        fmt::format("{} has no sidecar or tags; give its grid", path.string()));
  }
  std::set<std::string> names;
  for (Animation& move : moves) {
    RequirePlainName(move.state, "the move");
    if (!names.insert(cv::toLowerCase(move.state)).second) {
      throw Error(fmt::format("two moves of {} are called {:?}; rename one",
                              path.string(), move.state));
    }
    Overrule(options, move);
  }
  if (options.ground_speed) SetGroundSpeed(path, *options.ground_speed, moves);
  return moves;
}

}  // namespace gambol
