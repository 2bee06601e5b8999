#include "world/society.h"

namespace gambol {
namespace {

// Seconds:
constexpr float kAnswerDelay = 1.5F;
constexpr float kFadingTime = 2;

// The sky starts with this many old conversations. Once it is nearly full, the
// oldest few fade, so that none is seen to vanish.
constexpr int kFirstUtterances = 44;
constexpr int kFadingUtterances = 4;
constexpr std::array<Tint, 4> kSpeechColours{
    {{232, 176, 58}, {156, 108, 150}, {84, 110, 146}, {208, 78, 56}}};

// Its heads take turns to speak.
Vec2 MouthOf(const Creature& creature) {
  const Puppet& puppet = creature.actor.puppet();
  const auto heads =
      std::ranges::count(puppet.limbs, LimbKind::kHead, &Limb::kind);
  auto skip = heads > 0 ? creature.things_said % heads : 0;
  for (const Limb& limb : puppet.limbs) {
    if (limb.kind == LimbKind::kHead && skip-- == 0 && creature.OnItsFeet()) {
      const Bone& skull = puppet.bones[limb.last_bone()];
      return creature.actor.ToWorld(Lerp(skull.pivot, skull.tip, 0.5F));
    }
  }
  return creature.middle();
}

}  // namespace

void Society::FillSky() noexcept {
  constexpr std::int64_t kLongAgo = -600 * kTicksASecond;
  sky_.reserve(kMostUtterances);
  const int count =
      std::min(kFirstUtterances, static_cast<int>(land_->length() / 480));
  for (int index = 0; index < count; ++index) {
    const int speech = chance_.Below(kSpeechColours.size());
    sky_.push_back({.speech = static_cast<Speech>(speech),
                    .colour = kSpeechColours[speech],
                    .x = chance_.Between(0, land_->length()),
                    .altitude = chance_.Between(0, 1),
                    .cut = static_cast<std::uint32_t>(chance_.Below(1 << 16)),
                    .said_at = kLongAgo});
  }
}

void Society::FadeSky() noexcept {
  const auto excess = std::ssize(sky_) - (kMostUtterances - kFadingUtterances);
  for (int index = 0; index < excess; ++index) {
    float& fading = sky_[index].fading;
    fading = std::min(fading + kTickSeconds / kFadingTime, 1.0F);
  }
}

void Society::Say(int who, Speech speech, int voice) noexcept {
  Creature& speaker = creatures_[who];
  const Vec2 mouth = MouthOf(speaker);
  const Role& voiced = plan_->cast[voice == kNobody ? who : voice];
  if (sky_.size() == kMostUtterances) sky_.erase(sky_.begin());
  sky_.push_back(
      {.speech = speech,
       .colour = speech == Speech::kCall
                     ? voiced.voice
                     : kSpeechColours[static_cast<std::size_t>(speech)],
       .from = mouth,
       .x = speaker.x + speaker.actor.direction() * chance_.Between(-100, 520),
       .altitude = chance_.Between(0, 1),
       .cut = static_cast<std::uint32_t>(chance_.Below(1 << 16)),
       .said_at = ticks_});
  speaker.talking = kTalkingTime;
  ++speaker.things_said;
  Record(voice == kNobody ? Deed::kSays : Deed::kAnswers, who, voice,
         static_cast<int>(speech));
  Attract(speaker.middle(), who);
  if (speech != Speech::kCall || voice != kNobody) return;
  const int kin = ChooseCreature(who, {.goal = GoalKind::kKin});
  if (kin != kNobody) creatures_[kin].reply = {kAnswerDelay, speech, who};
}

}  // namespace gambol
