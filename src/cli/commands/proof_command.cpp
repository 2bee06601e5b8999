#include <fmt/format.h>

#include "cli/commands.h"
#include "job/character/character.h"
#include "job/proof/proof.h"
#include "media/png.h"

namespace gambol {
namespace {

struct ProofValues {
  Path input;
  Path out;
  bool rest = false;
  bool grid = false;
  bool explode = false;
  bool gait = false;
  std::string state = "walk";
  bool state_given = false;
};

Picture Draw(const ProofValues& values, const Picture& figure, const Rig& rig) {
  if (values.rest) return RestProof(figure, rig);
  if (values.grid) return GridProof(figure, rig);
  if (values.explode) return ExplodedProof(figure, rig);
  return GaitProof(figure, rig, values.state);
}

Outcome Run(const ProofValues& values) {
  if (std::ranges::count(
          std::array{values.rest, values.grid, values.explode, values.gait},
          true) != 1) {
    throw UsageError("choose one of --rest, --grid, --explode and --gait");
  }
  RequireUsage(values.gait || !values.state_given, "--state needs --gait");
  const Character character = LoadCharacter(values.input);
  RefuseToReplaceCharacter(values.input, values.out);
  const Picture proof = Draw(values, character.figure, character.reading.rig);
  ReplaceFile(values.out, EncodePng(proof));
  return {.report = {{"out", values.out.string()},
                     {"width", proof.cols},
                     {"height", proof.rows}},
          .summary = fmt::format("Wrote {}", values.out.string()),
          .warnings = character.reading.doubts};
}

}  // namespace

Command ProofCommand() {
  const auto values = std::make_shared<ProofValues>();
  return {
      .name = "proof",
      .purpose = "Draw a picture for checking a cut or a move",
      .examples = {"gambol proof hero.png --explode --out parts.png",
                   "gambol proof hero.cut.json --grid --out grid.png",
                   "gambol proof hero.png --gait --state run --out run.png"},
      .flags = {{"INPUT", &values->input, "A picture or a cut file", true},
                {"--out", &values->out, "The PNG to write", true},
                {"--rest", &values->rest,
                 "The assembled puppet, at the picture's size"},
                {"--grid", &values->grid,
                 "Joints and seams, over the picture's coordinates"},
                {"--explode", &values->explode, "Each part by itself"},
                {"--gait", &values->gait,
                 "Frames of a move, with planted feet and a footfall chart"},
                {.name = "--state",
                 .value = &values->state,
                 .help = "The move that --gait shows",
                 .given = &values->state_given}},
      .run = [values](const Progress& /*progress*/) { return Run(*values); }};
}

}  // namespace gambol
