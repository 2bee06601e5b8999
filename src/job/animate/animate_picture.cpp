#include "job/animate/animate_picture.h"

#include <fmt/format.h>

#include <atomic>
#include <deque>

#include "core/error.h"
#include "core/names.h"
#include "core/parallel.h"
#include "core/staged_folder.h"
#include "job/animate/picture_steps.h"
#include "job/animate/write_move.h"
#include "job/character/puppet_files.h"
#include "job/character/trusted_rig.h"
#include "job/sway/soft_motion.h"
#include "paint/bake.h"
#include "report/index_page.h"
#include "sprite/loop_folder.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

// Of the whole job: reading, rigging and cutting.
constexpr double kPreparationShare = 0.25;

Json Describe(const Character& character, const MadePuppet& made) {
  const Puppet& puppet = made.cut.puppet;
  const BodyPlan plan = ReadBodyPlan(puppet);
  return {{"kind", "puppet"},
          {"name", character.name},
          {"facing", NameOf(puppet.facing, kFacingNames)},
          {"view", NameOf(puppet.view, kViewNames)},
          {"legs", plan.legs.size()},
          {"locomotion", NameOf(plan.locomotion, kLocomotionNames)},
          {"confidence", Rounded(character.reading.confidence, 2)},
          {"pixel_art", puppet.pixel_art},
          {"paint", NameOf(made.medium, kMediumNames)},
          {"body_h", made.body_height * made.magnification},
          {"warnings", WarningsAbout(character)}};
}

}  // namespace

Json AnimatePicture(const Path& input, const Path& out_dir,
                    const AnimatePictureOptions& options,
                    const Progress& progress) {
  progress("finding the body", 0);
  Character character = LoadCharacter(input);
  if (!options.name.empty()) character.name = options.name;
  CheckIndexPage(out_dir);
  CheckPuppetFiles(out_dir, character.name, character.picture);
  const std::string other = OtherPuppetIn(out_dir, character.name);

  progress("cutting", kPreparationShare / 2);
  const MadePuppet made = MakePuppet(
      character.figure, TrustedRig(character.reading), options.puppet);
  std::vector<Take> takes = RecordAll(made, options);
  const Painter painter(made.cut.puppet, made.cut.texture);

  std::deque<StagedFolder> folders;
  for (const Take& take : takes) {
    RefuseToReplaceInput(character.picture, out_dir / take.state);
    folders.emplace_back(out_dir / take.state);
  }
  Json report = Describe(character, made);
  std::vector<Json> moves(takes.size());
  std::vector<TouchUps> touch_ups(takes.size());
  std::atomic<int> finished = 0;
  ParallelFor(static_cast<int>(takes.size()), [&](int index) {
    progress(takes[index].state,
             std::lerp(kPreparationShare, 1.0,
                       finished / static_cast<double>(takes.size())));
    Json keys = Json::object();
    Animation animation =
        BakeSoftly(character, made, painter,
                   Compose(painter, std::move(takes[index])), keys);
    touch_ups[index] = ApplyOverrides(animation, out_dir, options.overrides);
    Json own_report = report;
    touch_ups[index].AddTo(own_report);
    moves[index] = WriteMove(animation, folders[index].path(),
                             {.report = own_report, .sidecar = keys})
                       .sidecar;
    ++finished;
  });

  Handover handover(out_dir);
  for (const StagedFolder& folder : folders) handover.AddFolder(folder);
  report["puppet"] =
      AddPuppetFiles(handover, character.name, made.cut).string();
  report["page"] = AddIndexPage(handover, character.name).string();
  handover.Finish();
  for (const TouchUps& each : touch_ups) each.WarnIn(report);
  if (!other.empty()) {
    report["warnings"].push_back(fmt::format(
        "{} held the moves of {}, and those of the same names are replaced; "
        "give each character its own --out-dir",
        out_dir.string(), other));
  }
  for (const Json& move : moves) {
    for (const std::string& warning : SwayWarningsIn(move)) {
      report["warnings"].push_back(warning);
    }
  }
  report["moves"] = moves;
  return report;
}

}  // namespace gambol
