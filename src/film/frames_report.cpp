#include "film/frames_report.h"

#include <fmt/format.h>

#include "core/names.h"

namespace gambol {
namespace {

constexpr std::array kRouteNames = {"alpha", "chroma", "brightness"};
constexpr std::array kPolicyNames = {"border", "subject-allowed", "off"};

// Per cent of the figure. Less is a button or an eye, far from any edge.
constexpr double kNotedKeyHue = 2;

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
  return record.route == Route::kBackdrop && record.soft_pixels > 0 &&
         decontam != Decontam::kOff;
}

const char* WhyNotDecontaminated(const FrameRecord& record) {
  if (record.route == Route::kOwnAlpha) return "they have their own alpha";
  if (record.route == Route::kBrightness) {
    return "their alpha is their brightness";
  }
  return "they have no soft edge";
}

Json DecontamJson(const FrameRecords& records, Decontam decontam) {
  int frames = 0;
  int pixels = 0;
  double key_hued = 0;
  Json reason;
  for (const auto& [index, record] : records) {
    key_hued += record.key_hued_share / static_cast<double>(records.size());
    if (WasDecontaminated(record, decontam)) {
      ++frames;
      pixels += record.soft_pixels;
    } else if (decontam != Decontam::kOff) {
      reason = WhyNotDecontaminated(record);
    }
  }
  return {{"mode", NameOf(decontam, kDecontamNames)},
          {"palette", frames > 0 ? Json("local") : Json()},
          {"applied_frames", frames},
          {"totals", {{"edge_px", pixels}}},
          {"key_hued_pct", Percent(key_hued)},
          {"reason", reason}};
}

std::vector<std::string> DecontamWarnings(const Json& decontam,
                                          std::size_t frames,
                                          AlphaMode alpha_mode) {
  std::vector<std::string> warnings;
  // Light on black has no key to take out, and was asked for as such.
  if (!decontam["reason"].is_null() && alpha_mode == AlphaMode::kChroma) {
    warnings.push_back(
        fmt::format("--decontam left the edges of {} of the {} frames as they "
                    "were, since {}",
                    frames - decontam["applied_frames"].get<std::size_t>(),
                    frames, decontam["reason"].get<std::string>()));
  }
  if (const double hued = decontam["key_hued_pct"]; hued >= kNotedKeyHue) {
    warnings.push_back(fmt::format(
        "{:.0f}% of the figure has the key's hue, and its edges there may be "
        "dulled; film it on another colour or, if that is only a reflection, "
        "pass --spill full",
        hued));
  }
  return warnings;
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
  const Json decontam = DecontamJson(records, options.decontam);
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
      {"decontam", decontam},
      {"warnings",
       DecontamWarnings(decontam, records.size(), options.alpha_mode)},
      {"rows", rows}};
}

}  // namespace gambol
