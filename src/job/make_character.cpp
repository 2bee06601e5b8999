#include "job/make_character.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "job/animate_sprites.h"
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

Json MakeDrawn(const CharacterSettings& character, const Path& input,
               const DrawnOptions& drawn, const Path& folder) {
  const AnimatePictureOptions& options = character.animate;
  return AnimateSprites(
      input, folder,
      {.drawn = drawn,
       .turn_to = std::string(NameOf(*options.puppet.facing, kFacingNames)),
       .overrides = options.overrides});
}

Json MakeFromInput(const CharacterSettings& character, const Path& folder) {
  const bool drawn = character.drawn.grid || HoldsDrawnMoves(character.input);
  const std::string& misfit =
      drawn ? character.puppet_key : character.drawn_key;
  if (!misfit.empty()) {
    throw Error(fmt::format("\"{}\" is for {}, which {} is not; remove it",
                            misfit, drawn ? "a picture" : "a file of sprites",
                            character.input.string()));
  }
  if (drawn)
    return MakeDrawn(character, character.input, character.drawn, folder);
  AnimatePictureOptions options = character.animate;
  for (const MoveSettings& move : character.moves) {
    options.left_out.push_back(move.state);
  }
  return AnimatePicture(character.input, folder, options);
}

Json MakeMove(const CharacterSettings& character, const MoveSettings& move,
              const Path& folder) {
  return MakeDrawn(character, move.sheet, move.drawn, folder);
}

}  // namespace

MadeCharacter MakeCharacter(const CharacterSettings& character,
                            const Path& folder) {
  MadeCharacter made;
  if (!character.input.empty()) {
    AddReport(MakeFromInput(character, folder), made);
  }
  for (const MoveSettings& move : character.moves) {
    AddReport(MakeMove(character, move, folder), made);
  }
  for (const std::string& warning :
       StrayOverrides(folder, character.animate.overrides)) {
    made.warnings.push_back(warning);
  }
  return made;
}

}  // namespace gambol
