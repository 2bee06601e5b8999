#pragma once

#include <fmt/format.h>

#include <bit>
#include <functional>
#include <random>
#include <regex>
#include <string>
#include <vector>

#include "support/scratch.h"

// Suites named Fuzz... damage a sound input at random, and then use whatever a
// reader accepts. Only an Error may come of it; the sanitizers judge the rest.
// They keep to one seed unless run with --gtest_shuffle, which with
// --gtest_repeat gives a new one each time.

namespace gambol {

class Fuzzer {
 public:
  std::size_t Below(std::size_t count) { return random_() % count; }

  template <class List>
  auto Any(const List& list) {
    return list[Below(std::size(list))];
  }

  std::string Number() {
    return Any(std::array{"0", "-1", "1", "2", "3", "0.5", "0.001", "7", "12",
                          "25", "49.9", "92", "1e-30", "1e30", "2147483648"});
  }

  std::string Near(const std::string& number) {
    return fmt::format("{}", std::strtod(number.c_str(), nullptr) *
                                 Any(std::array{0.0, 0.1, 0.5, 0.9, 1.5, 2.0}));
  }

  // Changes a few bytes, mostly to numbers at which arithmetic goes wrong.
  std::string DamageBytes(std::string bytes) {
    constexpr std::array<std::uint32_t, 9> kCounts{
        0, 1, 2, 3, 7, 255, 0x7FFF, 0x7FFF'FFFF, 0xFFFF'FFFF};
    constexpr std::array<float, 6> kReals{-1, 1e-30F, 1e-3F, 0.5F, 9e5F, -9e5F};
    for (std::size_t left = 1 + Below(3); left > 0; --left) {
      // What steers a reader is mostly near the start.
      const std::size_t at = Below(1 + ((bytes.size() - 1) >> Below(6)));
      const std::uint32_t word = Below(3) == 0
                                     ? std::bit_cast<std::uint32_t>(Any(kReals))
                                     : Any(kCounts);
      std::string digits(reinterpret_cast<const char*>(&word), 4);
      if (Below(4) == 0) std::ranges::reverse(digits);
      if (Below(3) == 0) digits = static_cast<char>(Below(256));
      bytes.replace(at, Below(20) == 0 ? Below(9) : digits.size(), digits);
    }
    return bytes;
  }

  // Changes a value or two of JSON or TOML, or drops a line. Text becomes other
  // text of the file's or one of `words`, so that no path can lead elsewhere.
  std::string DamageText(std::string text,
                         const std::vector<std::string>& words = {"null"}) {
    static const std::regex kValue(
        R"("[^"\n]*"(?!:)|-?\b[0-9][0-9.e-]*|\btrue\b|\bfalse\b)");
    for (std::size_t left = 1 + Below(2); left > 0; --left) {
      const std::vector<std::smatch> values(
          std::sregex_iterator(text.begin(), text.end(), kValue), {});
      const std::smatch value = Any(values);
      const std::size_t way = Below(12);
      if (way == 0) {
        const std::size_t start = text.rfind('\n', value.position()) + 1;
        text.erase(start, text.find('\n', start) - start);
        continue;
      }
      const std::string other =
          way == 1  ? Any(std::array{"[]", "{}", "\"\"", "true", "null", "["})
          : way < 4 ? Any(values).str()
          : value.str().starts_with('"') ? Any(words)
          : way < 7                      ? Number()
                                         : Near(value.str());
      text.replace(value.position(), value.length(), other);
    }
    return text;
  }

  // Calls `use` on damaged copies of `file` until it has accepted `wanted`, and
  // puts the file back. After a crash, the copy that caused it is still there.
  void Run(const Path& file, int wanted,
           const std::function<std::string(const std::string&)>& damage,
           const std::function<void()>& use) {
    const std::string sound = Contents(file);
    use();
    int accepted = 0;
    int round = 0;
    for (; accepted < wanted; ++round) {
      ASSERT_LT(round, kMostRefusals * wanted) << file;
      const std::string damaged = damage(sound);
      WriteFile(file, damaged);
      try {
        use();
        ++accepted;
      } catch (const Error&) {
        continue;
      } catch (const std::exception& fault) {
        const Path kept = fmt::format("{}.{}", file.string(), round);
        WriteFile(kept, damaged);
        ADD_FAILURE() << kept << ": " << fault.what();
      }
    }
    WriteFile(file, sound);
    fmt::print("{}: {} damaged, {} accepted\n", file.filename().string(), round,
               accepted);
  }

  void RunOnBytes(const Path& file, int wanted,
                  const std::function<void()>& use) {
    Run(
        file, wanted, [&](const auto& sound) { return DamageBytes(sound); },
        use);
  }

  void RunOnText(const Path& file, int wanted, const std::function<void()>& use,
                 const std::vector<std::string>& words = {"\"walk\""}) {
    Run(
        file, wanted,
        [&](const auto& sound) { return DamageText(sound, words); }, use);
  }

 private:
  static constexpr int kMostRefusals = 200;  // For each that is accepted.

  std::mt19937 random_{static_cast<unsigned>(
      GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed()
                              : 1)};
};

// A copy of the sample of each stored format.
class Samples : public Scratch {
 public:
  Samples() {
    std::filesystem::copy(Path(GAMBOL_SOURCE_DIR) / "tests/samples/1", path(),
                          std::filesystem::copy_options::recursive);
  }
};

}  // namespace gambol
