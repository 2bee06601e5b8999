#include "studio/picture_document.h"

#include <algorithm>
#include <tuple>

#include "cut/drawn_parts.h"
#include "job/animate/animate_picture.h"
#include "job/character/character.h"
#include "job/character/isolate_figure.h"
#include "job/character/trusted_rig.h"
#include "matte/underlay.h"
#include "media/png.h"
#include "rig/motion_json.h"
#include "studio/puppet_parcel.h"
#include "studio/shorten_cut_file.h"

namespace gambol {
namespace {

constexpr int kPreviewSide = 2048;  // Pixels; more than a window shows.
// Pixels. Cutting takes time by area, so this is some ten times quicker.
constexpr int kQuickBodyHeight = 160;

// What the figure on transparency depends on.
Json MatteKeys(const Json& cut) {
  Json keys = Json::array({cut.value("size", Json())});
  for (const Json& stroke : cut.value("strokes", Json())) {
    if (!stroke.contains("part")) keys.push_back(stroke);
  }
  return keys;
}

}  // namespace

PictureDocument::PictureDocument(const OpenedFolder& folder, const Path& input)
    : folder_(folder),
      cut_file_(IsCutFile(input) ? input : CutFileBeside(input)) {
  folder.RequireInside(cut_file_);
  const CutFile saved = Open(SavedChoices(cut_file_));
  picture_ = IsCutFile(input) ? PictureOf(input) : input;
  folder.RequireInside(picture_);
  artwork_ = Artwork(picture_);
  still_ = LaidOverPaper(artwork_.still(), saved.underlay());
  lifted_ = IsolateFigure(still_);
}

CutFile PictureDocument::Open(Json cut) const {
  for (const char* key : {"picture", "materials"}) {
    if (!cut.value(key, Json()).is_string()) continue;
    std::string name = cut[key];
    std::ranges::replace(name, '\\', '/');
    folder_.RequireInside(cut_file_.parent_path() / name);
  }
  if (cut.contains("parts")) {
    cut.erase("feet");
    cut.erase("head");
  }
  CutFile file(cut_file_, FormatJson(cut));
  if (!picture_.empty()) file.RequirePicture(picture_);
  return file;
}

const Picture& PictureDocument::FigureOf(const Json& cut) {
  return figure_.For(MatteKeys(cut),
                     [&] { return Open(cut).Retouch(lifted_, still_); });
}

Reading PictureDocument::Read(const Json& cut) {
  return artwork_.Read(FigureOf(cut), Open(cut));
}

cv::Size PictureDocument::SizeOf(const Json& cut) const {
  if (!cut.contains("size")) return still_.size();
  return {cut["size"][0].get<int>(), cut["size"][1].get<int>()};
}

Json PictureDocument::Written(const Rig& rig, const Json& cut) const {
  const cv::Size size = SizeOf(cut);
  const float scale = static_cast<float>(size.width) / still_.size().width;
  return CutJson(Transformed(rig, {}, scale), picture_.filename(), size);
}

Json PictureDocument::Describe() {
  Json cut = SavedChoices(cut_file_);
  Json still = cut;
  still.erase("motion");
  // A person may have left names out, or typed words in any letter case.
  const Json whole =
      Written(reading_.For(still, [&] { return Read(cut); }).rig, cut);
  for (const char* key : {"facing", "view", "skin", "parts"}) {
    if (cut.contains(key)) cut[key] = whole[key];
  }
  const double measure = 1.0 * SizeOf(cut).width / still_.size().width;
  const cv::Rect bounds = PaintedBounds(FigureOf(cut));
  return {
      {"kind", "picture"},
      {"size", whole["size"]},
      {"bounds", BoxJson({measure * bounds.x, measure * bounds.y,
                          measure * bounds.width, measure * bounds.height})},
      {"choices", cut}};
}

Json PictureDocument::ToSave(const Json& choices) {
  std::ignore = Read(choices);
  const cv::Size size = SizeOf(choices);
  Json cut = {{"version", kCutVersion},
              {"picture", picture_.lexically_relative(cut_file_.parent_path())},
              {"size", {size.width, size.height}}};
  cut.update(choices);
  if (!cut.contains("parts")) return cut;
  // Someone who listed every part has chosen not to depend on the finder.
  const bool listed = std::filesystem::exists(cut_file_) &&
                      SavedChoices(cut_file_).contains("parts");
  return Shortened(cut, listed, [&](const Json& tried) {
    return Written(Read(tried).rig, tried);
  });
}

Json PictureDocument::Animate(const Path& out_dir, MoveSet moves) {
  folder_.RequireInside(cut_file_);
  std::ignore = Open(SavedChoices(cut_file_));
  const bool saved = std::filesystem::exists(cut_file_);
  return AnimatePicture(saved ? cut_file_ : picture_, out_dir,
                        {.moves = moves});
}

std::string PictureDocument::PicturePng() const {
  return EncodePng(Preview(still_.Pixels(), kPreviewSide));
}

std::string PictureDocument::FigurePng(const Json& cut) {
  return EncodePng(Preview(FigureOf(cut), kPreviewSide));
}

std::string PictureDocument::Pack(const Json& cut, bool quick,
                                  const std::string& state) {
  // A change of motion needs neither a new reading nor a new cut.
  Json still = cut;
  still.erase("motion");
  Reading reading = reading_.For(still, [&] { return Read(still); });
  const JsonNode root = JsonNode::Parse(cut.dump(), cut_file_.filename());
  const JsonNode* motion = root.Find("motion");
  reading.rig.motion =
      motion == nullptr ? MotionSettings() : ReadMotion(*motion);

  const Picture& figure = FigureOf(cut);
  Rig rig = TrustedRig(reading);
  if (quick) rig.finish.decals.clear();  // They may be too small to find.
  MadePuppet made = made_.For({still, quick, rig.motion.blinks}, [&] {
    return MakePuppet(
        figure, rig,
        {.body_height = quick ? kQuickBodyHeight : kDefaultBodyHeight});
  });
  made.cut.puppet.motion = rig.motion;

  const double measure = 1.0 * SizeOf(cut).width / figure.cols;
  const cv::Rect bounds = PaintedBounds(WithDrawnParts(figure, rig));
  const double scale = measure * bounds.height / made.body_height;
  return PuppetParcel(made.cut, state,
                      {{"rig", Written(reading.rig, cut)},
                       {"doubts", reading.doubts},
                       {"onePiece", IsUnclear(reading)},
                       {"placing",
                        {{"scale", scale},
                         {"shift",
                          {measure * bounds.x - scale * kCutMargin,
                           measure * bounds.y - scale * kCutMargin}}}}});
}

}  // namespace gambol
