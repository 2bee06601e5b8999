#include "cli/commands.h"
#include "cli/flags/common_flags.h"
#include "cli/manual.h"

namespace gambol {
namespace {

Outcome Run(const std::string& format) {
  CommonFlags common;
  std::string text =
      format == "man" ? ManPage(AllCommands(), common.Flags())
                      : CompletionScript(format, AllCommands(), common.Flags());
  text.pop_back();  // A summary is given its newline.
  return {.report = {{"format", format}, {"text", text}}, .summary = text};
}

}  // namespace

Command ManualCommand() {
  const auto format = std::make_shared<std::string>();
  return {
      .name = "manual",
      .purpose = "Print the man page, or a shell's completion script",
      .examples = {"gambol manual man | man -l -",
                   "source <(gambol manual bash)"},
      .flags = {{.name = "FORMAT",
                 .value = format.get(),
                 .help = "What to print",
                 .required = true,
                 .choices = {"man", "bash", "zsh", "fish"}}},
      .run = [format](const Progress& /*progress*/) { return Run(*format); }};
}

}  // namespace gambol
