#include <fmt/format.h>

#include "cli/commands.h"
#include "job/project/init_project.h"

namespace gambol {
namespace {

struct Values {
  Path folder = ".";
  bool add = false;
};

Outcome Run(const Values& values) {
  const Json report = InitProject(values.folder, values.add);
  const std::size_t count = report["characters"].size();
  return {.report = report,
          .summary = fmt::format(
              "Listed {}{} character{} in {}. Next, run gambol build.", count,
              values.add ? " more" : "", count == 1 ? "" : "s",
              report["project"].get<std::string>()),
          .warnings = report["warnings"]};
}

}  // namespace

Command InitCommand() {
  const auto values = std::make_shared<Values>();
  return {
      .name = "init",
      .purpose = "Write a project file for a folder of characters",
      .examples = {"gambol init", "gambol init art --add"},
      .flags = {{"FOLDER", &values->folder, "The folder of pictures"},
                {"--add", &values->add,
                 "Add new pictures to the gambol.toml that is there"}},
      .run = [values](const Progress& /*progress*/) { return Run(*values); }};
}

}  // namespace gambol
