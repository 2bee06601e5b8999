#include "job/project/filmed_move.h"

#include "job/filming/film_crew.h"
#include "job/filming/puppet_provider.h"
#include "job/filming/video_prompt.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace {

std::size_t ChoiceAmong(const JsonNode& node, const auto& names) {
  return node.Choice(std::vector<std::string_view>(names.begin(), names.end()));
}

Direction DirectionOf(const Rig& rig, bool leftward) {
  if (rig.view == View::kFront) return {FilmView::kFront};
  if (rig.view == View::kBack) return {FilmView::kBack};
  return {FilmView::kSide, leftward};
}

FilmItem ItemFor(const FilmedMove& move, const FilmedMoveJob& job) {
  const Character character = LoadCharacter(job.input);
  const Rig& rig = character.reading.rig;
  ShotRequest shot{job.state, DirectionOf(rig, job.leftward), move.play,
                   move.provider.seconds};
  // A game plays an attack once, as it does a puppet's.
  if (!shot.play && MoveNamedBy(job.state) == "attack") {
    shot.play = PlayMode::kOnceReturn;
  }
  FilmItem item{
      .name = job.state,
      .folder = job.folder / "film" / job.state,
      .loop_folder = job.folder / job.state,
      .source = job.input,
      .still = {character.figure, character.figure},
      .mirrored = rig.facing == (job.leftward ? Facing::kRight : Facing::kLeft),
      .shot = PlanShot(shot),
      .who = {.bodies = BodiesOf(character)},
      .motion = move.motion,
      .body_height = job.body_height};
  if (item.mirrored) item.still = Mirrored(item.still);
  if (move.provider.is_puppet()) RequireActable(item.shot, item.motion);
  return item;
}

FilmCrew CrewFor(const FilmedMove& move, const FilmedMoveJob& job) {
  return FilmCrew(
      {.provider = move.provider,
       .film = {.moves_folder = job.folder, .overrides = job.overrides},
       .recut = true});
}

}  // namespace

FilmedMove ReadFilmedMove(const JsonNode& table) {
  FilmedMove move;
  ProviderChoice& provider = move.provider;
  if (const JsonNode* name = table.Find("provider")) {
    const std::vector<std::string> known = VideoProviderNames();
    provider.name = known[ChoiceAmong(*name, known)];
  }
  if (const JsonNode* model = table.Find("model")) {
    provider.model = model->Text();
  }
  if (const JsonNode* lines = table.Find("resolution")) {
    provider.resolution =
        kResolutionNames[ChoiceAmong(*lines, kResolutionNames)];
  }
  if (const JsonNode* seconds = table.Find("duration")) {
    provider.seconds = seconds->Integer(1, kMaxClipSeconds);
  }
  if (const JsonNode* play = table.Find("play")) {
    move.play = static_cast<PlayMode>(ChoiceAmong(*play, kPlayModeNames));
  }
  if (const JsonNode* motion = table.Find("motion")) {
    move.motion = motion->Text();
  }
  return move;
}

Json MakeFilmedMove(const FilmedMove& move, const FilmedMoveJob& job) {
  const FilmItem item = ItemFor(move, job);
  Json record;
  CrewFor(move, job).Film(item, record);
  return {{"moves", Json::array({ReadLoop(item.loop_folder).sidecar})},
          {"warnings", record["loop"]["warnings"]}};
}

std::vector<Json> QuoteFilmedMove(const FilmedMove& move,
                                  const FilmedMoveJob& job) {
  return CrewFor(move, job).Quote(ItemFor(move, job));
}

}  // namespace gambol
