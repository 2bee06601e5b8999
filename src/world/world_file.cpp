#include "world/world_file.h"

#include "puppet/binary.h"
#include "puppet/puppet_file.h"
#include "world/attitudes.h"

namespace gambol {

void Fields(auto& io, Tint& tint) { io(tint.red, tint.green, tint.blue); }
void Fields(auto& io, Country& country) {
  io(country.name, country.length, country.landform, country.furniture);
  for (Tint& paint : country.paints) io(paint);
}
void Fields(auto& io, Landmark& l) { io(l.kind, l.x, l.width); }
void Fields(auto& io, Chore& c) {
  io(c.verb, c.choosing, c.goal, c.which, c.amount);
}
void Fields(auto& io, Role& r) {
  io(r.name, r.figurine, r.country, r.x, r.height, r.pace, r.from, r.to,
     r.greeting_rest, r.voice, r.errand);
}
void Fields(auto& io, WorldPlan& w) {
  io(w.title, w.seed, w.opens_at, w.countries, w.landmarks, w.figurines,
     w.cast);
}

// Of a vertex, and of a cell's two triangles. Each is much like the one before,
// so a mesh compresses far better as the differences.
constexpr std::size_t kRecordBytes = 24;

void Fields(FieldWriter& io, Figurine& figurine) {
  std::string bytes = EncodePuppetFile({.puppet = figurine.puppet});
  for (std::size_t at = bytes.size() - 1; at >= kRecordBytes; --at) {
    bytes[at] -= bytes[at - kRecordBytes];
  }
  io(bytes, figurine.sill, figurine.headroom);
}

void Fields(FieldReader& io, Figurine& figurine) {
  std::string bytes;
  io(bytes, figurine.sill, figurine.headroom);
  for (std::size_t at = kRecordBytes; at < bytes.size(); ++at) {
    bytes[at] += bytes[at - kRecordBytes];
  }
  std::optional<PuppetFile> file = DecodePuppetFile(bytes);
  io.sound = io.sound && file;
  if (file) figurine.puppet = std::move(file->puppet);
}

namespace {

constexpr std::string_view kMagic = "GAMBOLWW";

bool IsSound(const WorldPlan& plan) {
  const auto country_is_sound = [](const Country& country) {
    return country.length >= 1 && IsIndex(country.landform, kLandformNames);
  };
  const auto landmark_is_sound = [](const Landmark& landmark) {
    return IsIndex(landmark.kind, kLandmarkNames) && landmark.width >= 1;
  };
  const auto chore_is_sound = [&](const Chore& chore) {
    if (chore.verb == Verb::kPose) return IsIndex(chore.which, kAttitudeNames);
    if (chore.verb == Verb::kSay) return IsIndex(chore.which, kSpeechNames);
    return IsIndex(chore.verb, kVerbNames) && chore.amount >= 0 &&
           chore.goal <= GoalKind::kNamed && IsIndex(chore.which, plan.cast);
  };
  const auto role_is_sound = [&](const Role& role) {
    return IsIndex(role.figurine, plan.figurines) && role.height >= 1 &&
           role.from <= role.to && !role.errand.empty() &&
           std::ranges::all_of(role.errand, chore_is_sound);
  };
  return !plan.countries.empty() &&
         std::ranges::all_of(plan.countries, country_is_sound) &&
         std::ranges::all_of(plan.landmarks, landmark_is_sound) &&
         std::ranges::all_of(plan.cast, role_is_sound);
}

}  // namespace

std::string EncodeWorldFile(WorldPlan plan) {
  FieldWriter writer{std::string(kMagic)};
  writer(plan);
  return std::move(writer.bytes);
}

std::optional<WorldPlan> DecodeWorldFile(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) return std::nullopt;
  FieldReader reader{bytes.substr(kMagic.size())};
  WorldPlan plan;
  reader(plan);
  if (!reader.sound || !reader.bytes.empty() || !IsSound(plan)) {
    return std::nullopt;
  }
  return plan;
}

}  // namespace gambol
