#include "job/project/make_character.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/limits.h"
#include "core/names.h"
#include "core/paths.h"
#include "job/animate/animate_clip.h"
#include "job/animate/animate_sprites.h"
#include "job/character/character.h"
#include "media/read_picture.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

// A move takes the place of an earlier one of its name.
void AddReport(const Json& report, MadeCharacter& made) {
  for (const Json& move : report.at("moves")) {
    const auto earlier = std::find_if(
        made.sidecars.begin(), made.sidecars.end(),
        [&](const Json& other) { return other["state"] == move["state"]; });
    if (earlier == made.sidecars.end()) {
      made.sidecars.push_back(move);
    } else {
      *earlier = move;
    }
  }
  for (const std::string warning : report.at("warnings")) {
    if (std::ranges::count(made.warnings, warning) == 0) {
      made.warnings.push_back(warning);
    }
  }
}

std::string FacingOfCast(const CharacterSettings& character) {
  return std::string(NameOf(*character.animate.puppet.facing, kFacingNames));
}

Json MakeDrawn(const CharacterSettings& character, const Path& input,
               const DrawnOptions& drawn, const Path& folder) {
  return AnimateSprites(input, folder,
                        {.drawn = drawn,
                         .turn_to = FacingOfCast(character),
                         .overrides = character.animate.overrides});
}

bool IsDrawn(const CharacterSettings& character) {
  return character.drawn.grid || HoldsDrawnMoves(character.input);
}

Json MakeFromInput(const CharacterSettings& character, const Path& folder) {
  const bool drawn = IsDrawn(character);
  const std::string& misfit =
      drawn ? character.puppet_key : character.drawn_key;
  if (!misfit.empty()) {
    throw Error(fmt::format("\"{}\" is for {}, which {} is not; remove it",
                            misfit, drawn ? "a picture" : "a file of sprites",
                            character.input.string()));
  }
  if (drawn) {
    return MakeDrawn(character, character.input, character.drawn, folder);
  }
  AnimatePictureOptions options = character.animate;
  for (const MoveSettings& move : character.moves) {
    if (move.has_source()) options.left_out.push_back(move.state);
  }
  const Path& input = character.input;
  Json report = AnimatePicture(input, folder, options);
  if (!IsCutFile(input) && !std::filesystem::is_directory(input) &&
      IsClip(input)) {
    report["warnings"].push_back(
        fmt::format("only the first frame of {0} is used; to keep its motion, "
                    "give it to a move, as move.walk.clip = \"{0}\"",
                    input.lexically_relative(character.folder).string()));
  }
  return report;
}

FilmedMoveJob FilmedJobFor(const CharacterSettings& character,
                           const MoveSettings& move, const Path& folder) {
  if (character.input.empty() || IsDrawn(character)) {
    throw Error(fmt::format(
        "{} is filmed from the character's picture; name that as \"input\"",
        move.state));
  }
  return {.state = move.state,
          .input = character.input,
          .leftward = character.animate.puppet.facing == Facing::kLeft,
          .folder = folder,
          .overrides = character.animate.overrides};
}

// `body_height` is that of the character's other moves, if it has any.
Json MakeMove(const CharacterSettings& character, const MoveSettings& move,
              std::optional<int> body_height, const Path& folder) {
  if (!move.sheet.empty()) {
    return MakeDrawn(character, move.sheet, move.drawn, folder);
  }
  if (!move.clip.empty()) {
    return AnimateClip(move.clip, folder,
                       {.film = {.state = move.state,
                                 .facing = move.drawn.facing,
                                 .fit = {.max_height = kMaxClipSide,
                                         .body_height = body_height},
                                 .overrides = character.animate.overrides},
                        .turn_to = FacingOfCast(character)});
  }
  FilmedMoveJob job = FilmedJobFor(character, move, folder);
  job.body_height = body_height;
  return MakeFilmedMove(*move.film, job);
}

void Soften(const MoveSettings& move, const Path& folder, MadeCharacter& made) {
  const auto is_it = [&](const Json& other) {
    return other["state"] == move.state;
  };
  if (std::none_of(made.sidecars.begin(), made.sidecars.end(), is_it)) {
    throw Error(fmt::format(
        "there is no move called {}; add it to \"moves\", or give it a source",
        move.state));
  }
  if (move.soft.empty()) return;
  const Json sidecar = AddSoftMotion(folder / move.state, move.soft);
  AddReport({{"moves", Json::array({sidecar})},
             {"warnings", SwayWarningsIn(sidecar)}},
            made);
}

}  // namespace

MadeCharacter MakeCharacter(const CharacterSettings& character,
                            const Path& folder) {
  MadeCharacter made;
  std::optional<int> body_height;
  if (!character.input.empty()) {
    const Json report = MakeFromInput(character, folder);
    AddReport(report, made);
    if (report.contains("body_h")) body_height = report["body_h"].get<int>();
  }
  for (const MoveSettings& move : character.moves) {
    if (move.has_source()) {
      AddReport(MakeMove(character, move, body_height, folder), made);
    }
    Soften(move, folder, made);
  }
  for (const std::string& warning :
       StrayOverrides(folder, character.animate.overrides)) {
    made.warnings.push_back(warning);
  }
  return made;
}

std::vector<Json> QuoteCharacter(const CharacterSettings& character,
                                 const Path& folder) {
  const auto require = [](const Path& source) {
    if (!source.empty()) RequireExisting(source);
  };
  require(character.input);
  std::vector<Json> purchases;
  for (const MoveSettings& move : character.moves) {
    require(move.sheet);
    require(move.clip);
    if (!move.film) continue;
    std::ranges::copy(
        QuoteFilmedMove(*move.film, FilmedJobFor(character, move, folder)),
        std::back_inserter(purchases));
  }
  return purchases;
}

}  // namespace gambol
