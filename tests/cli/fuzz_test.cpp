#include "support/fuzz.h"

#include "cli/commands.h"
#include "support/process.h"

namespace gambol {
namespace {

// None of these serves a page, or reaches a provider.
constexpr auto kSoundLines = std::to_array<std::string_view>({
    "animate doll.png --out-dir out --state walk",
    "animate filmed/march/cycle --out-dir out --state walk --cycle fixed "
    "--start 0 --length 6 --seam-max 100",
    "animate made/walk/walk.strip.png --out-dir out",
    "cutout doll.png --out a.png",
    "proof doll.png --gait --out a.png",
    "trace doll.png --out a.svg",
    "export made --to phaser --out-dir out",
    "video-canvas --still doll.png --state jump --out a.png",
    "video-prompt --direction side --state walk",
    "video-frames --clip filmed/march/cycle --out-dir out",
    "video-loop --frames-dir filmed/march/cycle --out-dir out --state idle",
    "video-set-sheet --loop-dir filmed/march --view side@right --out-dir out",
    "video-sway --loop-dir made/walk --region 25,42,7,7",
    "video-sway-inspect --loop-dir made/walk --region 25,42,7,7 --out-dir out",
    "breathe doll.png out",
    "world world.toml --record a.png --width 200 --height 200",
});

constexpr auto kOddWords = std::to_array<std::string_view>({"",
                                                            "auto",
                                                            "nan",
                                                            "-1",
                                                            "0",
                                                            "0,0,0,0",
                                                            "1,2",
                                                            "9,9,1e9,1e9",
                                                            "0x0",
                                                            "1x1",
                                                            "99999999999x2",
                                                            "25,42,0.01,90,720",
                                                            "-5,-5,4,4",
                                                            "a=b",
                                                            "@",
                                                            "é",
                                                            "#fff",
                                                            "1,nan",
                                                            "3:2",
                                                            "0:0",
                                                            "walk"});

std::string ValueFor(const Flag& flag, Fuzzer& fuzzer) {
  if (TakesPath(flag)) {
    return fuzzer.Any(std::array{"doll.png", "made", "doll.cut.json", "none"});
  }
  if (!flag.choices.empty()) return fuzzer.Any(flag.choices);
  if (!flag.range) {
    return fuzzer.Below(3) == 0 ? fuzzer.Number()
                                : std::string(fuzzer.Any(kOddWords));
  }
  // A count or size at its greatest asks for minutes of honest work.
  constexpr double kMostAsked = 200;
  const auto [least, most] = *flag.range;
  return fuzzer.Any(
      std::array{fmt::format("{}", least), fuzzer.Number(),
                 fmt::format("{}", std::min(most, least + kMostAsked))});
}

TEST(FuzzFlags, AreObeyedOrRefused) {
  const std::vector<Command> commands = AllCommands();
  Fuzzer fuzzer;
  for (const std::string_view sound : kSoundLines) {
    const Samples samples;
    std::vector<Flag> flags =
        std::ranges::find(commands, sound.substr(0, sound.find(' ')),
                          &Command::name)
            ->flags;
    std::erase_if(flags, [&](const Flag& flag) {
      return !flag.name.starts_with('-') ||
             sound.find(flag.name + " ") != std::string::npos;
    });
    if (flags.empty()) continue;
    std::string line(sound);
    for (std::size_t left = 1 + fuzzer.Below(2); left > 0; --left) {
      const Flag flag = fuzzer.Any(flags);
      line += " " + flag.name;
      if (!IsSwitch(flag)) line += " '" + ValueFor(flag, fuzzer) + "'";
    }
    const Ended ended = Process(samples.path(), line, "-t 120").Wait();
    EXPECT_THAT(ended.status, testing::AnyOf(0, 1, 2)) << line;
    EXPECT_THAT(ended.output, testing::Not(testing::ContainsRegex(
                                  "internal fault|Sanitizer|runtime error")))
        << line;
  }
}

}  // namespace
}  // namespace gambol
