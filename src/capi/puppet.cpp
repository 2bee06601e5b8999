#include "capi/loaded_puppet.h"
#include "puppet/repertoire.h"
#include "puppet/stride.h"

namespace gambol {
namespace {

void Describe(LoadedPuppet& loaded) {
  const Puppet& puppet = loaded.file.puppet;
  const BodyPlan plan = ReadBodyPlan(puppet);
  const Paces paces = ChoosePaces(plan, puppet.motion.style);
  loaded.actions = Repertoire(puppet, plan);
  for (const Action& action : loaded.actions) {
    loaded.moves.push_back({action.name.c_str(), action.seconds()});
  }
  for (const Vertex& vertex : puppet.vertices) {
    loaded.texels.push_back(ToPoint(vertex.texel));
  }
  loaded.info = {
      .texture = loaded.file.texture.c_str(),
      .texels = loaded.texels.data(),
      .vertex_count = static_cast<std::uint32_t>(loaded.texels.size()),
      .indices = puppet.indices.data(),
      .index_count = static_cast<std::uint32_t>(puppet.indices.size()),
      .moves = loaded.moves.data(),
      .move_count = static_cast<std::uint32_t>(loaded.moves.size()),
      .anchor = ToPoint(plan.anchor),
      .width = plan.width,
      .height = plan.height,
      .walk_speed = paces.walk.speed,
      .run_speed = paces.run.speed,
      .pixel_art = puppet.pixel_art ? 1U : 0U};
}

}  // namespace
}  // namespace gambol

const char* gambol_status_text(gambol_status status) {
  switch (status) {
    case GAMBOL_OK:
      return "nothing is wrong";
    case GAMBOL_NOT_A_PUPPET:
      return "this is not a puppet; load a .puppet that gambol animate wrote";
    case GAMBOL_DAMAGED:
      return "the puppet is damaged, or from another version of gambol; make "
             "it again with gambol animate";
    case GAMBOL_NO_SUCH_MOVE:
      return "the puppet has no move of that name; choose from its moves";
    case GAMBOL_BAD_NUMBER:
      return "a number is too large or is not a number; keep within a billion";
    case GAMBOL_GROUND_OUT_OF_ORDER:
      return "the ground doubles back; give its points from left to right";
  }
  return "no such status";
}

gambol_status gambol_puppet_load(const void* bytes, size_t size,
                                 gambol_puppet** puppet) {
  *puppet = nullptr;
  const std::string_view view(static_cast<const char*>(bytes), size);
  if (!gambol::IsPuppetFile(view)) return GAMBOL_NOT_A_PUPPET;
  std::optional<gambol::PuppetFile> file = gambol::DecodePuppetFile(view);
  if (!file) return GAMBOL_DAMAGED;
  auto loaded = std::make_shared<gambol::LoadedPuppet>();
  loaded->file = std::move(*file);
  gambol::Describe(*loaded);
  *puppet = new gambol_puppet{std::move(loaded)};
  return GAMBOL_OK;
}

void gambol_puppet_free(gambol_puppet* puppet) { delete puppet; }

const gambol_puppet_info* gambol_puppet_describe(const gambol_puppet* puppet) {
  return &puppet->loaded->info;
}
