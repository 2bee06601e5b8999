#include <fmt/format.h>

#include "cli/flags/common_flags.h"
#include "cli/manual.h"
#include "core/text.h"
#include "core/version.h"

namespace gambol {
namespace {

constexpr std::string_view kEnding = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
Refused. The cause and the remedy are on standard error.
.TP
.B 2
The command line is wrong.
.SH SEE ALSO
The manual and the JSON Schemas, which are installed in
.IR share/doc/gambol .
)";

// As text that roff prints as it is, even at the start of a line.
std::string Roff(std::string_view text) {
  std::string roff = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        roff += "\\e";
        break;
      case '-':
        roff += "\\-";
        break;
      case '\'':
        roff += "\\(aq";
        break;
      case '\n':
        roff += "\n\\&";
        break;
      default:
        roff += letter;
    }
  }
  return roff;
}

std::string Describe(const Flag& flag) {
  std::string help = HelpFor(flag);
  if (!flag.heading.empty()) help = flag.heading + ": " + help;
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", Roff(flag.name),
                     Roff(ValueNameOf(flag)), Roff(help));
}

std::string Describe(const Command& command) {
  std::string usage = "gambol " + command.name;
  std::string flags;
  for (const Flag& flag : command.flags) {
    const std::string value = ValueNameOf(flag);
    if (flag.required) {
      usage += " " + flag.name + (value.empty() ? "" : " " + value);
    } else if (SpellingsOf(flag).empty()) {
      usage += " [" + flag.name + "]";
    }
    flags += Describe(flag);
  }
  return fmt::format(
      ".SS\n{}\n{}.\n{}.PP\nExamples:\n.RS\n.EX\n{}\n.EE\n.RE\n", Roff(usage),
      Roff(command.purpose), flags,
      Roff(fmt::format("{}", fmt::join(command.examples, "\n"))));
}

}  // namespace

std::vector<std::string> SpellingsOf(const Flag& flag) {
  std::vector<std::string> names = SplitAtCommas(flag.name);
  std::erase_if(
      names, [](const std::string& name) { return !name.starts_with("--"); });
  return names;
}

std::string ManPage(std::span<const Command> commands,
                    std::span<const Flag> common) {
  std::string page = fmt::format(R"(.TH GAMBOL 1 "" "{}" "User Commands"
.ad l
.nh
.SH NAME
gambol \- {}
.SH SYNOPSIS
.B gambol
.IR "COMMAND " [ FLAG ]...
.SH COMMANDS
)",
                                 NameAndVersion(), kProgramPurpose);
  for (const Command& command : commands) page += Describe(command);
  page += ".SH FLAGS OF EVERY COMMAND\n";
  for (const Flag& flag : common) page += Describe(flag);
  return page + std::string(kEnding);
}

}  // namespace gambol
