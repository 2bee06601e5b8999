#include "rig/edits.h"

#include <fmt/format.h>

#include <algorithm>

#include "rig/parts_json.h"

namespace gambol {
namespace {

using Nodes = std::vector<JsonNode>;

Nodes::iterator FindNamed(Nodes& parts, const std::string& name) {
  return std::ranges::find(parts, name, [](const JsonNode& part) {
    return part.Require("name").Text();
  });
}

JsonNode AsNode(const Json& part) {
  return JsonNode::Parse(part.dump(), "a part that was found,");
}

// An edit of "near-leg" must still open once a better finder gives no such leg,
// so a name in gambol's own form says what the part is.
Json ImpliedBy(const std::string& name) {
  for (const std::string_view kind : kLimbKindNames) {
    if (name == kind || name.starts_with(fmt::format("{}-", kind))) {
      return {{"kind", kind}};
    }
    for (const std::string_view side : kLimbSideNames) {
      if (name.starts_with(fmt::format("{}-{}", side, kind))) {
        return {{"kind", kind}, {"side", side}};
      }
    }
  }
  return Json::object();
}

void Apply(const JsonNode& edit, Nodes& parts) {
  const auto part = FindNamed(parts, edit.key());
  if (edit.IsNull()) {
    if (part != parts.end()) parts.erase(part);
    return;
  }
  if (const JsonNode* name = edit.Find("name")) {
    name->Refuse("is given by the edit's key; remove it");
  }
  if (part != parts.end()) {
    *part = edit.Over(*part);
  } else {
    Json added =
        edit.Find("kind") == nullptr ? ImpliedBy(edit.key()) : Json::object();
    added["name"] = edit.key();
    parts.insert(parts.begin(), edit.Over(AsNode(added)));
  }
}

// The named parts trade places among themselves; the others stay.
void Reorder(const JsonNode& order, Nodes& parts) {
  std::vector<std::ptrdiff_t> places;
  Nodes named;
  for (const JsonNode& name : order.Items(0, kMaxParts, "names")) {
    const auto part = FindNamed(parts, name.Text());
    if (part == parts.end()) name.Refuse("names no part; name one");
    if (std::ranges::count(places, part - parts.begin()) > 0) {
      name.Refuse("is listed twice; remove one");
    }
    places.push_back(part - parts.begin());
    named.push_back(*part);
  }
  std::ranges::sort(places);
  for (std::size_t i = 0; i < named.size(); ++i) parts[places[i]] = named[i];
}

Json ByName(const Json& parts) {
  Json named = Json::object();
  for (Json part : parts) {
    const std::string name = part["name"];
    part.erase("name");
    named[name] = part;
  }
  return named;
}

// The members of `after` that differ, and null for those that it has lost.
Json Changes(const Json& before, const Json& after) {
  Json changes = Json::object();
  for (const auto& [key, value] : after.items()) {
    if (before.value(key, Json()) != value) changes[key] = value;
  }
  for (const auto& [key, value] : before.items()) {
    if (!after.contains(key)) changes[key] = nullptr;
  }
  return changes;
}

}  // namespace

Nodes EditedParts(const Json& found, const JsonNode* edits,
                  const JsonNode* order) {
  Nodes parts;
  for (const Json& part : found) parts.push_back(AsNode(part));
  if (edits != nullptr) {
    for (const JsonNode& edit : edits->Members()) {
      Apply(edit, parts);
      if (parts.size() > kMaxParts) {
        edit.Refuse("is one part too many; remove some");
      }
    }
  }
  if (order != nullptr) Reorder(*order, parts);
  return parts;
}

Json EditsFrom(const Json& found, const Json& wanted) {
  const Json before = ByName(found);
  const Json changed = Changes(before, ByName(wanted));
  Json edits = Json::object();
  for (const auto& [name, part] : changed.items()) {
    if (part.is_null() || !before.contains(name)) {
      edits[name] = part;
    } else if (Json keys = Changes(before[name], part); !keys.empty()) {
      edits[name] = keys;
    }
  }

  const JsonNode laid = AsNode(edits);
  Json order = Json::array();
  const Nodes unordered = EditedParts(found, &laid, nullptr);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i]["name"] != unordered[i].Require("name").Text()) {
      order.push_back(wanted[i]["name"]);
    }
  }
  Json keys = {{"edits", edits}};
  if (!order.empty()) keys["order"] = order;
  return keys;
}

}  // namespace gambol
