#include "film/frame_gates.h"

#include <fmt/format.h>

#include "core/error.h"

namespace gambol {
namespace {

// The contact that a policy does not accept.
struct Offence {
  std::array<int, kSideNames.size()> sides{};
  int subject = 0;
  int residual = 0;

  [[nodiscard]] int total() const { return subject + residual; }
};

bool IsBorder(const FrameRecords& records, std::size_t side) {
  return records.contains(0) && records.at(0).contact[side].cut;
}

Offence OffenceOf(const EdgeContact& contact, const FrameRecords& records,
                  EdgePolicy policy) {
  Offence offence;
  for (std::size_t side = 0; side < contact.size(); ++side) {
    const auto& [subject, residual, rim, cut] = contact[side];
    const bool open =
        policy == EdgePolicy::kSubjectAllowed || IsBorder(records, side);
    const int figure = open ? 0 : subject;
    const int key = residual + (open && subject > 0 ? 0 : rim);
    offence.sides[side] = figure + key;
    offence.subject += figure;
    offence.residual += key;
  }
  return offence;
}

}  // namespace

std::vector<std::string> BorderSides(const FrameRecords& records) {
  std::vector<std::string> sides;
  for (std::size_t side = 0; side < kSideNames.size(); ++side) {
    if (IsBorder(records, side)) sides.emplace_back(kSideNames[side]);
  }
  return sides;
}

void RequireClearEdges(const FrameRecords& records, EdgePolicy policy) {
  if (policy == EdgePolicy::kOff) return;
  Offence worst;
  int worst_frame = 0;
  int frames = 0;
  bool subject = false;
  bool residual = false;
  for (const auto& [index, record] : records) {
    const Offence offence = OffenceOf(record.contact, records, policy);
    frames += offence.total() > 0;
    subject |= offence.subject > 0;
    residual |= offence.residual > 0;
    if (offence.total() > worst.total()) {
      worst = offence;
      worst_frame = index;
    }
  }
  if (frames == 0) return;
  std::vector<std::string_view> causes;
  std::vector<std::string_view> remedies;
  if (subject) {
    causes.emplace_back("the figure, framed too tight,");
    remedies.emplace_back("on a taller or wider canvas");
  }
  if (residual) {
    causes.emplace_back("leftover key colour");
    remedies.emplace_back("from a still with one flat backdrop");
  }
  throw Error(fmt::format(
      "{} {} the edge in {} frame{} (worst is frame {}: top {} px, left {} px, "
      "right {} px); film it again {}, or pass {}",
      fmt::join(causes, " and "), causes.size() > 1 ? "touch" : "touches",
      frames, frames > 1 ? "s" : "", worst_frame + 1, worst.sides[0],
      worst.sides[1], worst.sides[2], fmt::join(remedies, " and "),
      residual ? "--allow-edge-contact" : "--allow-subject-edge-contact"));
}

Keyability KeyabilityOf(const Survey& survey) {
  return {.border_share = survey.route == Route::kBackdrop
                              ? survey.backdrop.border_share
                              : 1,
          .shows_figure = !survey.box.empty()};
}

void RequireKeyable(std::span<const Keyability> frames, KeyColour key) {
  std::vector<Keyability> sorted(frames.begin(), frames.end());
  std::ranges::sort(sorted, {}, &Keyability::border_share);
  const double share = sorted[sorted.size() / 2].border_share;
  if (share < kMinBorderShare) throw NoBackdrop("clip", share, key);
  if (std::ranges::none_of(frames, &Keyability::shows_figure)) {
    throw Error(
        "no frame shows a figure against the backdrop; film it on a colour "
        "that the figure does not have");
  }
}

}  // namespace gambol
