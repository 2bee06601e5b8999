#include "studio/shorten_cut_file.h"

#include <initializer_list>

#include "rig/edits.h"

namespace gambol {
namespace {

Json Without(Json cut, std::initializer_list<const char*> keys) {
  for (const char* key : keys) cut.erase(key);
  return cut;
}

// A stroke on a part that is yet to be added would be refused.
Json WithoutPartStrokes(Json cut) {
  Json kept = Json::array();
  for (const Json& stroke : cut.value("strokes", Json())) {
    if (!stroke.contains("part")) kept.push_back(stroke);
  }
  cut["strokes"] = kept;
  return cut;
}

}  // namespace

Json Shortened(const Json& cut, bool keep_list, const CutCompleter& complete) {
  Json listed = Without(cut, {"feet", "head"});
  if (keep_list) return listed;

  const Json wanted = complete(listed);
  Json shorter = Without(cut, {"parts"});
  const Json unaided =
      complete(WithoutPartStrokes(Without(shorter, {"facing", "view"})));
  for (const char* key : {"facing", "view"}) {
    if (unaided[key] == wanted[key]) shorter.erase(key);
  }
  const Json found = complete(WithoutPartStrokes(shorter));
  shorter.update(EditsFrom(found["parts"], wanted["parts"]));
  // Eyes are found with the parts, so only the shorter file may have them.
  return Without(complete(shorter), {"eyes"}) == Without(wanted, {"eyes"})
             ? shorter
             : listed;
}

}  // namespace gambol
