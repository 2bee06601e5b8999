#include "studio/clip_command.h"

#include <fmt/format.h>

#include "core/names.h"
#include "core/text.h"

namespace gambol {
std::string ClipCommand(const std::string& name, const FilmOptions& film) {
  const CutOptions& cut = film.cut;
  std::string command =
      "gambol animate " + ShellWord(name.starts_with('-') ? "./" + name : name);
  if (film.state != FilmOptions().state) {
    command += " --state " + ShellWord(film.state);
  }
  if (film.cycle) {
    command += fmt::format(" --cycle {}", NameOf(*film.cycle, kCycleNames));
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
