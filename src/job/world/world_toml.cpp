#include "job/world/world_toml.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <opencv2/core.hpp>

#include "core/json_node.h"
#include "core/user_files.h"
#include "job/world/errand_words.h"
#include "rig/finish_json.h"
#include "world/attitudes.h"
#include "world/land.h"
#include "world/motifs.h"

namespace gambol {
namespace {

using Names = std::vector<std::string_view>;

constexpr int kWorldTomlVersion = 1;

constexpr std::size_t kMostCountries = 24;
constexpr std::size_t kMostLandmarks = 100;  // In a country.
constexpr std::size_t kMostCreatures = 2000;

// Units:
constexpr double kLongestCountry = 40'000;
constexpr float kEndMargin = 400;  // Nobody roams nearer the end of the plain.
constexpr float kNewcomerSpacing = 620;
constexpr std::array kLandmarkWidths{230.0F, 240.0F, 260.0F, 300.0F};

constexpr Tint kUsualVoice{245, 127, 108};

float NumberOr(const JsonNode& table, std::string_view key, double usual,
               double least, double most) {
  const JsonNode* node = table.Find(key);
  return static_cast<float>(node ? node->Number(least, most) : usual);
}

std::span<const JsonNode> ItemsOf(const JsonNode& table, std::string_view key,
                                  std::size_t most, std::string_view what) {
  const JsonNode* list = table.Find(key);
  return list ? list->Items(0, most, what) : std::span<const JsonNode>();
}

Tint ReadTint(const JsonNode& node) {
  const cv::Vec3b colour = ReadHexColour(node);
  return {colour[0], colour[1], colour[2]};
}

void ReadCountry(const JsonNode& table, float start, WorldPlan& plan) {
  table.AllowOnly(
      Names{"name", "length", "landform", "colours", "furniture", "landmarks"});
  Country country{.name = table.Require("name").Text(),
                  .length = NumberOr(table, "length", 5000, 2 * kBorderWidth,
                                     kLongestCountry)};
  if (std::ranges::count(plan.countries, country.name, &Country::name) > 0) {
    table.Require("name").Refuse("is another country's too; rename one");
  }
  if (const JsonNode* landform = table.Find("landform")) {
    country.landform = landform->Choice<Landform>(kLandformNames);
  }
  const JsonNode& colours = table.Require("colours");
  colours.AllowOnly(kPigmentNames);
  for (std::size_t pigment = 0; pigment < kPigmentNames.size(); ++pigment) {
    country.paints[pigment] = ReadTint(colours.Require(kPigmentNames[pigment]));
  }
  Names motifs;
  for (const Motif& motif : Motifs()) motifs.push_back(motif.name);
  for (const JsonNode& item :
       ItemsOf(table, "furniture", motifs.size(), "kinds")) {
    country.furniture.push_back(item.Choice<std::uint8_t>(motifs));
  }
  for (const JsonNode& item :
       ItemsOf(table, "landmarks", kMostLandmarks, "landmarks")) {
    item.AllowOnly(Names{"kind", "at", "width"});
    const auto kind = item.Require("kind").Choice(kLandmarkNames);
    plan.landmarks.push_back(
        {static_cast<LandmarkKind>(kind),
         start +
             static_cast<float>(item.Require("at").Number(0, country.length)),
         NumberOr(item, "width", kLandmarkWidths[kind], 60, 600)});
  }
  plan.countries.push_back(std::move(country));
}

// Into the borders on either side, where cultures meet.
void LetRoam(const Land& land, int first, int last, Role& role) {
  role.from = std::max(land.start(first) - kBorderWidth / 2, kEndMargin);
  role.to = std::min(land.start(last + 1) + kBorderWidth / 2,
                     land.length() - kEndMargin);
}

std::vector<Chore> Wandering() {
  const auto pose = [](Attitude attitude) {
    return Chore{
        .verb = Verb::kPose, .which = static_cast<int>(attitude), .amount = 2};
  };
  return {{.verb = Verb::kWait, .amount = 1},
          {.verb = Verb::kGo, .goal = GoalKind::kAnywhere},
          pose(Attitude::kPeer),
          {.verb = Verb::kSay, .which = static_cast<int>(Speech::kQuestion)},
          {.verb = Verb::kGo, .goal = GoalKind::kOnward},
          pose(Attitude::kWave)};
}

int FigurineOf(const Path& picture, WorldSource& source) {
  auto found = std::ranges::find(source.pictures, picture);
  if (found == source.pictures.end()) {
    found = source.pictures.insert(found, picture);
  }
  return static_cast<int>(found - source.pictures.begin());
}

void ReadCreature(const JsonNode& table, const Path& folder, const Land& land,
                  std::span<const std::string> names, WorldSource& source) {
  table.AllowOnly(Names{"name", "picture", "country", "at", "height", "pace",
                        "roams", "greets", "voice", "errand"});
  // Choice matches any letter case against names in lower case.
  std::vector<std::string> lower;
  for (const Country& country : land.countries()) {
    lower.push_back(cv::toLowerCase(country.name));
  }
  const Names countries(lower.begin(), lower.end());
  const JsonNode& picture = table.Require("picture");
  if (!std::filesystem::is_regular_file(ReadPath(picture, folder))) {
    picture.Refuse("names no file; give its path from the folder of this one");
  }
  const int self = static_cast<int>(source.plan.cast.size());
  const JsonNode* home = table.Find("country");
  const JsonNode* voice = table.Find("voice");
  Role role{.name = names[self],
            .figurine = FigurineOf(ReadPath(picture, folder), source),
            .country = home ? home->Choice<int>(countries) : 0,
            .height = NumberOr(table, "height", 0, 100, 1000),
            .pace = NumberOr(table, "pace", 1, 0.1, 3),
            .greeting_rest = NumberOr(table, "greets", 0, 1, 3600),
            .voice = voice ? ReadTint(*voice) : kUsualVoice};
  // Left to itself, each goes in the widest gap that the golden ratio leaves.
  const double length = land.countries()[role.country].length;
  role.x = land.start(role.country) +
           NumberOr(table, "at",
                    length * (0.1 + 0.8 * std::fmod(0.5 + 0.618 * self, 1)), 0,
                    length);
  int first = role.country;
  int last = role.country;
  for (const JsonNode& item :
       ItemsOf(table, "roams", kMostCountries, "countries")) {
    first = std::min(first, item.Choice<int>(countries));
    last = std::max(last, item.Choice<int>(countries));
  }
  LetRoam(land, first, last, role);
  std::vector<Landmark> in_reach;
  std::ranges::copy_if(source.plan.landmarks, std::back_inserter(in_reach),
                       [&](const Landmark& landmark) {
                         return landmark.x >= role.from &&
                                landmark.x <= role.to;
                       });
  const JsonNode* errand = table.Find("errand");
  role.errand =
      errand ? ReadErrand(*errand, names, self, in_reach) : Wandering();
  source.plan.cast.push_back(std::move(role));
}

}  // namespace

WorldSource ReadWorldToml(const Path& path) {
  const JsonNode file = ReadTomlFile(path);
  RequireVersion(file, kWorldTomlVersion);
  file.AllowOnly(Names{"version", "title", "opens_at", "country", "creature"});
  const JsonNode* title = file.Find("title");
  WorldSource source{
      .plan = {.title = title ? title->Text() : "A living plain"}};
  float length = 0;
  for (const JsonNode& table :
       file.Require("country").Items(1, kMostCountries, "countries")) {
    ReadCountry(table, length, source.plan);
    length += source.plan.countries.back().length;
  }
  source.plan.opens_at = NumberOr(
      file, "opens_at", source.plan.countries[0].length / 2, 0, length);

  const auto tables = ItemsOf(file, "creature", kMostCreatures, "creatures");
  std::vector<std::string> names;
  for (const JsonNode& table : tables) {
    const JsonNode& name = table.Require("name");
    if (std::ranges::count(names, name.Text()) > 0) {
      name.Refuse("is another creature's too; rename one");
    }
    names.push_back(name.Text());
  }
  const Land land(source.plan.countries);
  for (const JsonNode& table : tables) {
    ReadCreature(table, path.parent_path(), land, names, source);
  }
  return source;
}

void AddNewcomers(std::span<const Path> pictures, WorldSource& source) {
  constexpr float kGreetingRest = 20;
  const Land land(source.plan.countries);
  const int country = land.CountryAt(source.plan.opens_at);
  float x = source.plan.opens_at -
            kNewcomerSpacing * static_cast<float>(pictures.size() - 1) / 2;
  for (const Path& picture : pictures) {
    Role role{.name = picture.stem().stem().string(),
              .figurine = FigurineOf(picture, source),
              .country = country,
              .x = std::clamp(x, kEndMargin, land.length() - kEndMargin),
              .greeting_rest = kGreetingRest,
              .voice = kUsualVoice,
              .errand = Wandering()};
    LetRoam(land, std::min(country, land.CountryAt(x)),
            std::max(country, land.CountryAt(x)), role);
    source.plan.cast.push_back(std::move(role));
    x += kNewcomerSpacing;
  }
}

}  // namespace gambol
