#include "job/make_character.h"

namespace gambol {
namespace {

void AddReport(const Json& report, MadeCharacter& made) {
  for (const Json& move : report.at("moves")) made.sidecars.push_back(move);
  for (const Json& warning : report.at("warnings")) {
    made.warnings.push_back(warning);
  }
}

}  // namespace

MadeCharacter MakeCharacter(const CharacterSettings& character,
                            const Path& folder) {
  MadeCharacter made;
  AddReport(AnimatePicture(character.input, folder, character.animate), made);
  return made;
}

}  // namespace gambol
