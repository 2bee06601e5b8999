#include "job/clip/clip_choices.h"

#include <array>

#include "core/limits.h"
#include "core/user_files.h"
#include "motion/seam.h"
#include "rig/cut_values.h"

namespace gambol {
namespace {

constexpr auto kClipKeys =
    std::to_array<std::string_view>({"$schema", "version", "state", "start",
                                     "length", "once", "any_seam", "sway"});

bool IsSet(const JsonNode& root, std::string_view key) {
  const JsonNode* node = root.Find(key);
  return node != nullptr && node->Boolean();
}

}  // namespace

Path ClipFileBeside(const Path& clip) {
  Path path = clip.has_filename() ? clip : clip.parent_path();
  return path.replace_extension().concat(".clip.json");
}

ClipChoices ReadClipChoices(const JsonNode& root) {
  RequireVersion(root, kClipFileVersion);
  root.AllowOnly(kClipKeys);
  ClipChoices choices{.once = IsSet(root, "once"),
                      .any_seam = IsSet(root, "any_seam")};
  if (const JsonNode* state = root.Find("state")) {
    choices.state = state->Text();
    if (!IsPlainName(choices.state)) {
      state->Refuse(
          "cannot name a folder; use a short name with no slash and no leading "
          "dot");
    }
  }
  if (root.Find("start") != nullptr || root.Find("length") != nullptr) {
    const int start = root.Require("start").Integer(0, kMaxClipFrames);
    choices.frames = {start, start + root.Require("length").Integer(
                                         kMinLoopFrames, kMaxClipFrames)};
  }
  if (const JsonNode* sway = root.Find("sway")) choices.sway = ReadSway(*sway);
  return choices;
}

ClipChoices ChoicesFor(const Path& clip) {
  const Path path = ClipFileBeside(clip);
  if (!std::filesystem::exists(path)) return {};
  return ReadClipChoices(ReadJsonFile(path));
}

FilmOptions WithChoices(FilmOptions film, const ClipChoices& choices,
                        bool keep_anchor) {
  CutOptions& cut = film.cut;
  if (film.state == FilmOptions().state && !choices.state.empty()) {
    film.state = choices.state;
  }
  if (!film.cycle && !cut.min_length && !cut.max_length) {
    if (choices.frames) {
      film.cycle = Cycle::kFixed;
      cut.start = choices.frames->start;
      cut.length = choices.frames->size();
    }
    if (choices.once) film.cycle = Cycle::kOnce;
  }
  const bool gait = TraitsOf(film.state).is_gait();
  if (!keep_anchor) {
    cut.anchor =
        gait && !PlaysThrough(film.cycle) ? Anchor::kMotionAuto : Anchor::kNone;
  }
  if (choices.any_seam && cut.seam_max == CutOptions().seam_max) {
    cut.seam_max = kAnySeam;
    if (gait) cut.seam_pop_max.reset();
  }
  return film;
}

}  // namespace gambol
