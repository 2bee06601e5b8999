#include "film/frames_report.h"

#include <fmt/format.h>

#include "core/names.h"

namespace gambol {
namespace {

constexpr std::array kRouteNames = {"alpha", "chroma", "brightness"};
constexpr std::array kPolicyNames = {"border", "subject-allowed", "off"};

double Percent(double share) { return Rounded(100 * share, 2); }

bool Touches(const EdgeContact& contact) {
  return std::ranges::any_of(contact, [](const SideContact& side) {
    return side.subject + side.residual + side.rim > 0;
  });
}

Json ContactJson(const EdgeContact& contact) {
  Json json;
  SideContact total;
  for (std::size_t side = 0; side < contact.size(); ++side) {
    const auto& [subject, residual, rim, cut] = contact[side];
    json[kSideNames[side]] = subject + residual + rim;
    total.subject += subject;
    total.residual += residual;
    total.rim += rim;
  }
  json.update({{"subject", total.subject},
               {"residual", total.residual},
               {"rim", total.rim}});
  return json;
}

bool WasDecontaminated(const FrameRecord& record, Decontam decontam) {
  return record.route == Route::kBackdrop && decontam != Decontam::kOff;
}

Json DecontamJson(const FrameRecords& records, Decontam decontam) {
  int frames = 0;
  int pixels = 0;
  for (const auto& [index, record] : records) {
    if (!WasDecontaminated(record, decontam)) continue;
    ++frames;
    pixels += record.soft_pixels;
  }
  Json reason;
  if (frames == 0 && decontam != Decontam::kOff) {
    reason = "no frame was keyed against a backdrop";
  }
  return {{"mode", NameOf(decontam, kDecontamNames)},
          {"palette", frames > 0 ? Json("local") : Json()},
          {"applied_frames", frames},
          {"totals", {{"edge_px", pixels}}},
          {"reason", reason}};
}

Json KeyRead(const FrameRecords& records) {
  if (records.empty()) return {};
  const FrameRecord& middle =
      std::next(records.begin(), std::ssize(records) / 2)->second;
  if (middle.route != Route::kBackdrop) return {};
  return {middle.key[0], middle.key[1], middle.key[2]};
}

}  // namespace

Json FramesReport(const ClipInfo& clip, const FrameRecords& records,
                  const KeyOptions& options, EdgePolicy policy) {
  Json rows = Json::array();
  Json contacts = Json::array();
  double least_clear = 1;
  double most_clear = 0;
  int specks = 0;
  int speckled_frames = 0;
  for (const auto& [index, record] : records) {
    const Json edge = ContactJson(record.contact);
    rows.push_back({{"frame", index + 1},
                    {"alpha_zero_pct", Percent(record.clear_share)},
                    {"route", NameOf(record.route, kRouteNames)},
                    {"specks", record.specks},
                    {"decontam", WasDecontaminated(record, options.decontam)},
                    {"edge", edge}});
    if (Touches(record.contact)) {
      contacts.push_back({{"frame", index + 1}});
      contacts.back().update(edge);
    }
    least_clear = std::min(least_clear, record.clear_share);
    most_clear = std::max(most_clear, record.clear_share);
    specks += record.specks;
    speckled_frames += record.specks > 0;
  }
  return {
      {"key", NameOf(options.key, kKeyNames)},
      {"key_read", KeyRead(records)},
      {"alpha_mode", NameOf(options.alpha_mode, kAlphaModeNames)},
      {"spill", {{"mode", NameOf(options.spill, kSpillNames)}}},
      {"width", clip.size.width},
      {"height", clip.size.height},
      {"fps", Rounded(clip.fps, 3)},
      {"nb_frames", clip.stored_frames},
      {"duration", Rounded(clip.frames / clip.fps, 3)},
      {"stream_index", clip.stream_index},
      {"codec", clip.codec},
      {"pix_fmt", clip.pixel_format},
      {"audio_streams", clip.audio_streams},
      {"cover_streams", clip.cover_streams},
      {"frames", clip.frames},
      {"alpha_zero_pct_min",
       rows.empty() ? Json() : Json(Percent(least_clear))},
      {"alpha_zero_pct_max", rows.empty() ? Json() : Json(Percent(most_clear))},
      {"specks", {{"dropped", specks}, {"frames", speckled_frames}}},
      {"edge_policy", NameOf(policy, kPolicyNames)},
      {"edge_border", BorderSides(records)},
      {"edge_contacts", contacts},
      {"decontam", DecontamJson(records, options.decontam)},
      {"rows", rows}};
}

}  // namespace gambol
