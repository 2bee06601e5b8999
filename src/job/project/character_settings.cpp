#include "job/project/character_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/user_files.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

constexpr std::size_t kMaxMoves = 256;

// Where a key may stand.
enum class Scope : std::uint8_t { kCast, kCharacter, kEither };

// The kind of input that it is for.
enum class Suits : std::uint8_t { kPicture, kSprites, kAny };

struct Target {
  CharacterSettings& character;
  bool is_own;  // The key is in its table, and not at the top.

  [[nodiscard]] PuppetOptions& puppet() const {
    return character.animate.puppet;
  }
  [[nodiscard]] TakeOptions& take() const { return character.animate.take; }

  [[nodiscard]] Path Source(const JsonNode& node) const {
    return character.sources.emplace_back(ReadPath(node, character.folder));
  }
};

struct Setting {
  std::string_view key;
  Scope scope;
  void (*read)(const JsonNode& node, const Target& to);
  Suits suits = Suits::kPicture;
};

std::vector<std::string> ReadNames(const JsonNode& node) {
  std::vector<std::string> names;
  for (const JsonNode& name : node.Items(1, kMaxMoves, "moves")) {
    names.push_back(name.Text());
  }
  return names;
}

void ReadMoves(const JsonNode& node, const Target& to) {
  if (!node.IsText()) {
    to.character.animate.states = ReadNames(node);
    return;
  }
  try {
    to.character.animate.moves = node.Choice<MoveSet>(kMoveSetNames);
  } catch (const Error& error) {
    throw Error(
        fmt::format(R"({} (single moves go in a list, as ["idle", "walk"]))",
                    error.what()));
  }
}

void ReadOwnMoves(const JsonNode& node, const Target& to) {
  CharacterSettings& character = to.character;
  for (const JsonNode& table : node.Members()) {
    character.moves.push_back(
        ReadMoveSettings(table, character.folder, character.sources));
  }
}

// Read in this order. docs/project.schema.json describes each.
constexpr auto kSettings = std::to_array<Setting>({
    {"input", Scope::kCharacter,
     [](const JsonNode& node, const Target& to) {
       to.character.input = to.Source(node);
     },
     Suits::kAny},
    {"scale", Scope::kCast,
     [](const JsonNode& node, const Target& to) {
       to.puppet().scale = node.Number(0.001, 16);
     }},
    {"body_height", Scope::kCharacter,
     [](const JsonNode& node, const Target& to) {
       to.puppet().scale.reset();
       to.puppet().body_height = node.Integer(kMinBodyHeight, kMaxBodyHeight);
       to.puppet().enlarge = true;
     }},
    {"facing", Scope::kCast,
     [](const JsonNode& node, const Target& to) {
       to.puppet().facing =
           node.Choice<Facing>(std::span(kFacingNames).first(2));
     }},
    {"moves", Scope::kEither, ReadMoves},
    {"move", Scope::kCharacter, ReadOwnMoves, Suits::kAny},
    {"grid", Scope::kCharacter,
     [](const JsonNode& node, const Target& to) {
       to.character.drawn.grid = ReadGrid(node);
     },
     Suits::kSprites},
    {"rows", Scope::kCharacter,
     [](const JsonNode& node, const Target& to) {
       to.character.drawn.states = ReadNames(node);
     },
     Suits::kSprites},
    {"faces", Scope::kCharacter,
     [](const JsonNode& node, const Target& to) {
       to.character.drawn.facing = ReadSide(node);
     },
     Suits::kSprites},
    {"look", Scope::kEither,
     [](const JsonNode& node, const Target& to) {
       to.puppet().look = node.Choice<PaintLook>(kLookNames);
     }},
    {"paint", Scope::kEither,
     [](const JsonNode& node, const Target& to) {
       to.puppet().medium = node.Choice<PaintMedium>(kMediumNames);
     }},
    {"fps", Scope::kEither,
     [](const JsonNode& node, const Target& to) {
       to.take().fps = node.Number(1, kMaxMoveFps);
       if (to.is_own) to.character.drawn.fps = to.take().fps;
     },
     Suits::kAny},
    {"frames", Scope::kEither,
     [](const JsonNode& node, const Target& to) {
       to.take().frames = node.Integer(kMinMoveFrames, kMaxMoveFrames);
     }},
    {"ground_speed", Scope::kEither,
     [](const JsonNode& node, const Target& to) {
       to.take().ground_speed = node.Number(1, kMaxGroundSpeed);
       if (to.is_own) to.character.drawn.ground_speed = to.take().ground_speed;
     },
     Suits::kAny},
    {"style", Scope::kEither,
     [](const JsonNode& node, const Target& to) {
       to.puppet().style = kGaitStyles[node.Choice(kGaitStyleNames)];
     }},
    {"travel", Scope::kEither,
     [](const JsonNode& node, const Target& to) {
       to.puppet().travel = node.Choice<Travel>(kTravelNames);
     }},
});

std::vector<std::string_view> KeysBut(Scope scope) {
  std::vector<std::string_view> keys;
  for (const Setting& setting : kSettings) {
    if (setting.scope != scope) keys.push_back(setting.key);
  }
  return keys;
}

void RefuseKeysOf(Scope scope, const JsonNode& table, std::string_view why) {
  for (const Setting& setting : kSettings) {
    const JsonNode* node = table.Find(setting.key);
    if (node != nullptr && setting.scope == scope) node->Refuse(why);
  }
}

}  // namespace

std::vector<std::string_view> CastWideKeys() {
  return KeysBut(Scope::kCharacter);
}

void RequireNoCharacterKeys(const JsonNode& project) {
  RefuseKeysOf(Scope::kCharacter, project,
               "is for one character; move it under its [characters.NAME], or "
               "for the whole cast's size set scale");
}

CharacterSettings ReadCharacterSettings(const JsonNode& table,
                                        const JsonNode& project,
                                        const Path& folder) {
  RefuseKeysOf(
      Scope::kCast, table,
      "is the same for the whole cast; move it to the top of the file. One "
      "character has a body_height, and its cut file says the way it is drawn");
  table.AllowOnly(KeysBut(Scope::kCast));

  CharacterSettings character{
      .name = table.key(),
      .folder = folder,
      .animate = {.puppet = {.scale = 1, .facing = Facing::kRight}}};
  character.animate.name = character.name;
  character.animate.overrides = folder / kOverridesFolder / character.name;
  for (const Setting& setting : kSettings) {
    const JsonNode* node = table.Find(setting.key);
    const bool is_own = node != nullptr;
    if (!is_own) node = project.Find(setting.key);
    if (node == nullptr) continue;
    setting.read(*node, {character, is_own});
    if (is_own && setting.suits != Suits::kAny) {
      (setting.suits == Suits::kPicture ? character.puppet_key
                                        : character.drawn_key) = setting.key;
    }
    character.written += fmt::format("{}={}\n", setting.key, node->Dump());
  }
  if (character.input.empty() && character.moves.empty()) {
    table.Refuse("has no \"input\"; add it, with the path of a picture");
  }
  return character;
}

}  // namespace gambol
