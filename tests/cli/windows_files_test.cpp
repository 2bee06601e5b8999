// Cut files, projects and worlds give the same result however they were saved.

#include "media/png.h"
#include "media/read_picture.h"
#include "support/program.h"

namespace gambol {
namespace {

// Of text that is all Latin-1.
std::string Encoded(const std::u16string& text, const std::string& encoding) {
  std::string bytes = encoding == "UTF-8 with a mark" ? "\xEF\xBB\xBF"
                      : encoding == "UTF-16"          ? "\xFF\xFE"
                                                      : "";
  for (const char16_t letter : text) {
    if (encoding == "UTF-16") {
      bytes += {static_cast<char>(letter), '\0'};
    } else if (letter < 0x80) {
      bytes += static_cast<char>(letter);
    } else {
      bytes += {static_cast<char>(0xC0 | letter >> 6),
                static_cast<char>(0x80 | (letter & 0x3F))};
    }
  }
  return bytes;
}

// With CRLF, and with the picture's path as Windows would also find it.
std::u16string AsOnWindows(std::u16string text, const std::u16string& slash) {
  for (std::size_t at = 0; (at = text.find('\n', at)) != text.npos; at += 2) {
    text.insert(at, u"\r");
  }
  const std::u16string path = u"art/héro one.png";
  return text.replace(text.find(path), path.size(),
                      u"Art" + slash + u"Héro One.PNG");
}

void ExpectAlike(const std::string& file, const std::u16string& text,
                 const std::u16string& slash, const std::string& command) {
  const Scratch scratch;
  ReplaceFile(scratch / "art/héro one.png",
              EncodePng(Resize(ReadPicture(Example("knight.png")), {44, 72})));
  const auto result = [&](const std::string& bytes) {
    std::filesystem::remove_all(scratch / "out");
    WriteFile(scratch / file, bytes);
    const Finished finished = RunGambol(scratch.path(), command);
    EXPECT_EQ(finished.status, 0) << finished.err;
    auto files = Snapshot(scratch / "out");
    files.erase("héro/.gambol-build.json");  // It holds a hash of the text.
    return files;
  };
  const auto clean = result(Encoded(text, "UTF-8"));
  for (const char* encoding : {"UTF-8 with a mark", "UTF-16"}) {
    EXPECT_EQ(result(Encoded(AsOnWindows(text, slash), encoding)), clean)
        << encoding;
  }
}

TEST(WindowsFiles, ACutFile) {
  ExpectAlike("a.cut.json",
              uR"({
  "picture": "art/héro one.png",  // A comment.
  "motion": {"stride": 0.5}
}
)",
              u"\\\\", "animate a.cut.json --state walk --frames 4");
}

TEST(WindowsFiles, AProject) {
  ExpectAlike("gambol.toml",
              uR"(
[characters."héro"]
input = 'art/héro one.png'
moves = ["hurt"]
)",
              u"\\", "build");
}

TEST(WindowsFiles, AWorld) {
  const std::string own = Contents(Example("world.toml"));
  const std::size_t first = own.find("\n[[country]]");
  const std::string country =
      own.substr(first, own.find("\n[[country]]", first + 1) - first);
  ExpectAlike("a.toml",
              std::u16string(country.begin(), country.end()) +
                  uR"(
[[creature]]
name = "Héro"
picture = 'art/héro one.png'
)",
              u"\\", "world a.toml --log out/log --seconds 20");
}

}  // namespace
}  // namespace gambol
