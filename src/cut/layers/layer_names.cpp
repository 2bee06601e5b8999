#include "cut/layers/layer_names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <tuple>
#include <utility>

#include "rig/rig.h"

namespace gambol {
namespace {

// Lists of words, with a space before and after each.
struct Vocabulary {
  LimbKind kind;
  std::string_view leading;
  std::string_view joining;
};

constexpr auto kVocabularies = std::to_array<Vocabulary>({
    {LimbKind::kBody, " body torso chest ",
     " hip pelvis belly waist shirt tunic coat dress skirt apron belt shell "},
    {LimbKind::kHead, " head skull ",
     " face neck hair eye brow eyebrow pupil mouth nose jaw beak beard hat "
     "helmet helm hood horn "},
    {LimbKind::kLeg, " leg thigh ",
     " knee shin calf ankle foot toe boot shoe paw hoof trouser pant "},
    {LimbKind::kArm, " arm ",
     " shoulder elbow forearm wrist hand fist finger thumb glove sleeve claw "},
    {LimbKind::kTail, " tail ", ""},
    {LimbKind::kWing, " wing fin ", ""},
    {LimbKind::kLoose,
     " ear antenna cape cloak scarf ponytail braid plait plume tentacle ", ""},
    {LimbKind::kProp,
     " prop weapon sword blade knife dagger axe spear staff stick wand hammer "
     "club bow gun rifle shield torch lantern ",
     ""},
});
constexpr std::string_view kMarks = " left right near far front back mid ";
constexpr std::string_view kLines = " line lineart outline ink ";
constexpr std::string_view kShading =
    " shade shading shadow highlight light lighting texture ";
constexpr std::array kPrefixes = {"left", "right", "upper", "lower", "near",
                                  "far",  "front", "back",  "hind",  "fore"};
constexpr auto kSynonyms =
    std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"l", "left"},
         {"r", "right"},
         {"fore", "front"},
         {"hind", "back"},
         {"rear", "back"},
         {"middle", "mid"},
         {"feet", "foots"}});

bool IsIn(std::string_view list, const std::string& word) {
  return list.find(" " + word + " ") != std::string_view::npos;
}

bool IsInAsPlural(std::string_view list, const std::string& word) {
  return word.ends_with('s') && IsIn(list, word.substr(0, word.size() - 1));
}

bool IsNumber(const std::string& word) {
  return std::isdigit(static_cast<unsigned char>(word.front())) != 0;
}

void AddWord(std::string word, std::vector<std::string>& words) {
  for (const std::string_view prefix : kPrefixes) {
    if (word.starts_with(prefix) && word != prefix && word != "forearm") {
      AddWord(std::string(prefix), words);
      AddWord(word.substr(prefix.size()), words);
      return;
    }
  }
  for (const auto& [from, to] : kSynonyms) {
    if (word == from) word = to;
  }
  if (!word.empty()) words.push_back(word);
}

// "upperArm_L2" gives upper, arm, left, 2.
std::vector<std::string> WordsOf(std::string_view name) {
  std::vector<std::string> words;
  std::string word;
  unsigned char last = ' ';
  for (const unsigned char letter : name) {
    if (std::isalnum(letter) == 0 ||
        (std::isdigit(letter) == 0) != (std::isdigit(last) == 0) ||
        (std::isupper(letter) != 0 && std::islower(last) != 0)) {
      AddWord(std::exchange(word, {}), words);
    }
    if (std::isalnum(letter) != 0) {
      word += static_cast<char>(std::tolower(letter));
    }
    last = letter;
  }
  AddWord(word, words);
  return words;
}

// The last word that names a part counts: a "sword arm" is an arm.
LayerHint HintOfName(std::string_view name) {
  LayerHint hint;
  const std::vector<std::string> words = WordsOf(name);
  for (const std::string& word : words) {
    const auto has = [&](std::string_view list) {
      return IsIn(list, word) || IsInAsPlural(list, word);
    };
    for (const auto& [kind, leading, joining] : kVocabularies) {
      if (!has(leading) && !has(joining)) continue;
      hint.kind = kind;
      hint.leads = has(leading) && std::ranges::count(words, "lower") == 0;
      hint.several =
          IsPaired(kind) && !IsIn(leading, word) && !IsIn(joining, word);
    }
    if (IsIn(kMarks, word) || (hint.kind && IsNumber(word))) {
      hint.marks.insert(word);
    }
    if (has(kLines)) hint.overlay = LayerHint::Overlay::kLines;
    if (has(kShading)) hint.overlay = LayerHint::Overlay::kShading;
  }
  // "arm shadow" is no second arm.
  if (hint.overlay != LayerHint::Overlay::kNone) hint.leads = false;
  return hint;
}

// A figure that faces right shows its right side.
int UsualDepth(const LayerHint& hint) {
  const auto has = [&](const char* mark) { return hint.marks.contains(mark); };
  const bool sided = has("near") || has("right") || has("left");
  const bool far =
      has("far") || (has("left") && !has("near")) || (has("back") && !sided);
  if (!hint.kind) return hint.overlay == LayerHint::Overlay::kNone ? 5 : 11;
  switch (*hint.kind) {
    case LimbKind::kBody:
      return 4;
    case LimbKind::kHead:
      return far && !sided ? 3 : 8;
    case LimbKind::kLeg:
      return far ? 2 : 3;
    case LimbKind::kArm:
      return far ? 1 : 10;
    case LimbKind::kWing:
      return far ? 0 : 7;
    case LimbKind::kProp:
      return far ? 0 : 9;
    default:
      return 0;
  }
}

}  // namespace

LayerHint HintOf(const ArtLayer& layer) {
  LayerHint hint = HintOfName(layer.names.front());
  for (std::size_t level = 1; level < layer.names.size(); ++level) {
    const LayerHint group = HintOfName(layer.names[level]);
    const bool is_its_limb = group.kind && !group.several &&
                             hint.kind.value_or(*group.kind) == group.kind;
    if (is_its_limb && hint.limb_group.empty()) {
      // Two thighs in a group called "leg" are still two legs.
      for (const std::string& mark : hint.marks) {
        if (hint.leads) hint.limb_group += mark;
      }
      for (const std::string& name : std::span(layer.names).subspan(level)) {
        hint.limb_group += "/" + name;
      }
      hint.kind = group.kind;
      hint.leads |= group.leads;
    }
    hint.marks.insert(group.marks.begin(), group.marks.end());
  }
  if (hint.kind) hint.overlay = LayerHint::Overlay::kNone;
  return hint;
}

void PutBackToFront(std::vector<ArtLayer>& layers) {
  const auto is_numbered = [](const ArtLayer& layer) {
    const std::vector<std::string> words = WordsOf(layer.names.front());
    return !words.empty() && IsNumber(words.front());
  };
  if (std::ranges::all_of(layers, is_numbered)) {
    if (layers.front().names.front().starts_with('_')) {
      std::ranges::reverse(layers);
    }
    return;
  }
  std::ranges::sort(layers, {}, [](const ArtLayer& layer) {
    const LayerHint hint = HintOf(layer);
    return std::tuple(UsualDepth(hint), !hint.leads, layer.names.front());
  });
}

}  // namespace gambol
