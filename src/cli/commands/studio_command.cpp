#include "cli/commands.h"
#include "cli/flags/flag_lists.h"
#include "cli/serve_page.h"
#include "studio/studio_site.h"

namespace gambol {
namespace {

struct StudioValues {
  Path input = ".";
  ServeFlags serving;
};

}  // namespace

Command StudioCommand() {
  const auto values = std::make_shared<StudioValues>();
  const Flag input = {
      "INPUT", &values->input,
      "A picture, a cut file or a clip to open, or a folder to work in"};
  return {
      .name = "studio",
      .purpose = "Mend a rig, tune its moves or cut a clip, in your browser",
      .examples = {"gambol studio knight.png", "gambol studio walk.mp4",
                   "gambol studio"},
      .flags = Joined({{input}, values->serving.Flags()}),
      .run = [values](const Progress& /*progress*/) {
        RequirePage(StudioPage(), "studio");
        return ServeUntilInterrupted(StudioSite(values->input),
                                     values->serving);
      }};
}

}  // namespace gambol
