#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "core/text.h"
#include "export/export.h"
#include "job/character/make_puppet.h"
#include "job/project/init_project.h"
#include "puppet/repertoire.h"

namespace gambol {
namespace {

struct InitValues {
  Path folder = ".";
  InitOptions options;
  bool shapes_file = false;
};

Outcome Run(const InitValues& values) {
  if (values.options.add && values.shapes_file) {
    throw UsageError(
        "--add only lists more pictures; change the rest in gambol.toml");
  }
  const Json report = InitProject(values.folder, values.options);
  const std::size_t count = report["characters"].size();
  return {.report = report,
          .summary = fmt::format(
              "Listed {}{} character{} in {}. Next, run gambol build{}", count,
              values.options.add ? " more" : "", count == 1 ? "" : "s",
              report["project"].get<std::string>(),
              values.folder == "." ? "" : " " + ShellWord(values.folder)),
          .warnings = report["warnings"]};
}

}  // namespace

Command InitCommand() {
  const auto values = std::make_shared<InitValues>();
  return {
      .name = "init",
      .purpose = "Write a project file for a folder of characters",
      .examples =
          {"gambol init",
           "gambol init art --moves platformer --body-height 128 --to godot",
           "gambol init art --add"},
      .flags = {{"FOLDER", &values->folder, "The folder of pictures"},
                {.name = "--moves",
                 .value = &values->options.moves,
                 .help = "The set of moves that everyone gets",
                 .choices = ChoicesOf(kMoveSetNames),
                 .given = &values->shapes_file},
                {.name = "--body-height",
                 .value = &values->options.body_height,
                 .help = "The most pixels that anyone is tall; the rest keep "
                         "in proportion",
                 .range = {{kMinBodyHeight, kMaxBodyHeight}},
                 .given = &values->shapes_file},
                {.name = "--to",
                 .value = &values->options.targets,
                 .help = "An engine or format to export to, or several with "
                         "commas between",
                 .choices = ExportTargets(),
                 .given = &values->shapes_file},
                {"--add", &values->options.add,
                 "Add new pictures to the gambol.toml that is there"}},
      .run = [values](const Progress& /*progress*/) { return Run(*values); }};
}

}  // namespace gambol
