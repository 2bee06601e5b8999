#include "studio/clip_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace gambol {
namespace {

std::string ShellWord(const std::string& word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '_' ||
           letter == '-' || letter == '/';
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  std::string quoted = "'";
  for (const char letter : word) {
    quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return quoted + "'";
}

}  // namespace

std::string ClipCommand(const std::string& name, const FilmOptions& film) {
  const CutOptions& cut = film.cut;
  std::string command =
      "gambol animate " + ShellWord(name.starts_with('-') ? "./" + name : name);
  if (film.state != FilmOptions().state) {
    command += " --state " + ShellWord(film.state);
  }
  if (film.cycle) {
    command += fmt::format(" --cycle {}",
                           kCycleNames[static_cast<std::size_t>(*film.cycle)]);
  }
  if (cut.start) {
    command += fmt::format(" --start {} --length {}", *cut.start, *cut.length);
  }
  if (cut.seam_max != CutOptions().seam_max) {
    command += fmt::format(" --seam-max {}", cut.seam_max);
  }
  if (!cut.seam_pop_max) command += " --seam-pop-max off";
  return command;
}

}  // namespace gambol
