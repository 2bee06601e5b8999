#include "job/filming/single_purchase.h"

#include <fmt/format.h>

#include "core/text.h"
#include "core/text_file.h"
#include "core/user_files.h"
#include "film/assignment.h"
#include "film/canvas.h"
#include "image/orientation.h"
#include "image/over.h"
#include "job/filming/puppet_provider.h"
#include "job/filming/video_prompt.h"
#include "matte/key.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "provider/purchase.h"

namespace gambol {
namespace {

constexpr std::uintmax_t kMaxPromptBytes = 1 << 20;

std::string ReadPrompt(const Path& file) {
  if (file.empty()) return "";
  std::string text = TrimmedText(ReadText(file, kMaxPromptBytes));
  std::erase(text, '\r');
  if (text.find('\0') != std::string::npos) {
    throw Error(
        fmt::format("{} is not UTF-8 text; save it as UTF-8", file.string()));
  }
  return text;
}

// A service would make up whatever lies behind transparency.
Picture ReadOpaque(const Path& path) {
  const Frame frame = ReadStill(path);
  if (!HasOwnAlpha(frame)) return frame.Pixels();
  throw Error(fmt::format(
      "{} is transparent, so its clip could not be keyed; put it on a key with "
      "gambol video-canvas",
      path.string()));
}

Json Buy(const Provider& provider, Commission commission, const Path& out,
         const ProviderChoice& choice) {
  const Purchase purchase(provider, std::move(commission), out, choice.force);
  return choice.dry_run ? DescribeBill({purchase.Describe()})
                        : purchase.Complete();
}

// Not if no figure can be found in it.
bool FacesAway(const Path& picture, const std::optional<Direction>& direction) {
  if (!direction || direction->end_on()) return false;
  try {
    return LoadPictureAlone(picture).reading.rig.facing ==
           (direction->leftward ? Facing::kRight : Facing::kLeft);
  } catch (const Error&) {
    return false;
  }
}

Json BuyFacing(const Provider& provider, const Commission& still,
               const GenOptions& options) {
  const Purchase purchase(provider, still, options.out, options.provider.force);
  Json report = purchase.Complete();
  // A picture that was mirrored is not judged again, lest it be turned back.
  const auto is_wrong = [&] {
    return !report.contains("mirrored") &&
           FacesAway(options.out, options.direction);
  };
  const FacingFix fix = options.facing_fix;
  if (fix == FacingFix::kRegen && report.value("attempt", 1) == 1 &&
      is_wrong()) {
    const Purchase again(provider, still, options.out, /*force=*/true);
    again.RequireNoDoubt();
    report = again.Complete();
  }
  Json warnings = Json::array();
  if (is_wrong()) {
    const char* remedy = "; if it does, pass --facing-fix mirror or regen";
    if (!options.who.handed.empty()) {
      remedy = "; a mirror would move its item, so buy another with --force";
    } else if (fix != FacingFix::kNone) {
      remedy = ", so it is mirrored";
      const Picture mirrored = Flipped(ReadPicture(options.out));
      report["mirrored"] = true;
      report = purchase.Amend(report, EncodePng(mirrored));
    }
    warnings.push_back(fmt::format("{} seems to face away from {}{}",
                                   options.out.string(),
                                   options.direction->facing(), remedy));
  }
  report["warnings"] = warnings;
  return report;
}

}  // namespace

Json MakeVideo(const VideoOptions& options) {
  const ProviderChoice& choice = options.provider;
  for (const Path& input :
       {options.image, options.last_frame, options.prompt_file}) {
    RefuseToReplaceInput(input, options.out);
  }
  Commission clip{.prompt = ReadPrompt(options.prompt_file),
                  .pictures = {ReadOpaque(options.image)},
                  .model = choice.model,
                  .resolution = choice.resolution};
  if (!options.last_frame.empty()) {
    clip.pictures.push_back(ReadOpaque(options.last_frame));
  }
  const ShotPlan shot = PlanShot(
      {.state = options.state.empty() ? Phrasebook().MoveIn(clip.prompt)
                                      : options.state,
       .seconds = choice.seconds});
  clip.seconds = shot.seconds;
  if (choice.is_puppet()) {
    if (shot.state.empty()) {
      throw Error(
          "the puppet provider cannot follow a prompt's words; name its move "
          "with --state, or pass --provider xai or fal");
    }
    RequireActable(shot, "");
    clip.acting = ActingFor({.shot = shot, .faults = choice.faults});
  } else if (clip.prompt.empty()) {
    throw Error(
        "a video model needs a prompt; write one with gambol video-prompt, and "
        "name it with --prompt-file");
  }
  return Buy(*VideoProvider(choice), clip, options.out, choice);
}

Json MakeStill(const GenOptions& options) {
  for (const Path& reference : options.references) {
    RefuseToReplaceInput(reference, options.out);
  }
  Portrayal who = options.who;
  const Path& first = options.references.front();
  RequireFile(first);
  // Finding the body takes longer than all the rest.
  const bool asks_body = who.bodies.empty() && options.direction;
  const Character character = asks_body || HasCutFile(first)
                                  ? LoadCharacter(first)
                                  : Character{.figure = FigureIn(first)};
  if (asks_body) who.bodies = BodiesOf(character);
  const FilmKey key = ChooseKey({.figure = character.figure}, who.key);
  who.key = key.name;
  Commission still{
      .prompt = StillPrompt(Phrasebook(options.phrases), who, options.direction,
                            options.pose, options.words)
                    .text,
      .model = options.provider.model};
  for (const Path& reference : options.references) {
    still.pictures.push_back(Over(ReadPicture(reference), key.rgb));
  }
  const auto provider =
      ImageProvider(options.provider.name, options.provider.timeout);
  if (!options.provider.dry_run) return BuyFacing(*provider, still, options);
  Json bill = Buy(*provider, still, options.out, options.provider);
  bill["warnings"] = Json::array();
  if (options.facing_fix == FacingFix::kRegen) {
    bill["warnings"].push_back("--facing-fix regen may buy one picture more");
  }
  return bill;
}

}  // namespace gambol
