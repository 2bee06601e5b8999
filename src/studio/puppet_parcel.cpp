#include "studio/puppet_parcel.h"

#include <algorithm>
#include <vector>

#include "core/names.h"
#include "paint/painter.h"
#include "paint/take.h"
#include "puppet/puppet_file.h"
#include "puppet/repertoire.h"
#include "studio/parcel.h"

namespace gambol {
namespace {

constexpr int kKeyDecimals = 4;  // Enough to keep a key on its frame.

// As a cut file would give it.
Json ActionJson(const Action& action) {
  Json written;
  for (const Key& key : action.keys) {
    Json item = {{"at", Rounded(key.seconds, kKeyDecimals)}};
    if (key.ease != Ease::kSmooth) item["ease"] = NameOf(key.ease, kEaseNames);
    if (!key.event.empty()) item["event"] = key.event;
    for (const GestureChannel& channel : kGestureChannels) {
      const float value =
          std::clamp(key.gesture.*channel.value, -channel.limit, channel.limit);
      if (value != 0) item[channel.name] = Rounded(value, kKeyDecimals);
    }
    written["keys"].push_back(item);
  }
  if (action.loops) written["loop"] = true;
  if (action.over_walk) written["over_walk"] = true;
  return written;
}

std::vector<Vec2> VerticesIn(const Puppet& puppet, const Pose& pose,
                             Squeeze squeeze = {}) {
  std::vector<Vec2> vertices(puppet.vertices.size());
  PlaceVertices(puppet, pose, vertices);
  std::ranges::transform(vertices, vertices.begin(), squeeze);
  return vertices;
}

}  // namespace

std::string PuppetParcel(const CutPuppet& cut, const std::string& state,
                         Json description) {
  const Puppet& puppet = cut.puppet;
  const BodyPlan plan = ReadBodyPlan(puppet);
  description["textureSize"] = {cut.texture.cols, cut.texture.rows};
  description["stamps"] = Json::array();
  for (const Stamp& stamp : puppet.stamps) {
    description["stamps"].push_back({{"part", puppet.limbs[stamp.limb].name},
                                     {"first", stamp.first_index},
                                     {"count", stamp.index_count}});
  }
  for (const Action& action : Repertoire(puppet, plan)) {
    description["actions"][action.name] = ActionJson(action);
  }
  const std::vector<std::string> states = StatesOf(puppet, MoveSet::kAll);
  description["states"] = states;
  Take take;
  if (std::ranges::count(states, state) > 0) {
    take = Record(puppet, state);
    description["take"] = {{"state", state}, {"fps", take.fps}};
  }

  Parcel parcel;
  parcel.Add<char>(CompactJson(description));
  parcel.Add<char>(EncodePuppetFile({"texture.png", puppet}));
  parcel.Add<cv::Vec4b>({cut.texture[0], cut.texture.total()});
  parcel.Add<Vec2>(VerticesIn(puppet, RestPose(puppet)));
  for (std::size_t frame = 0; frame < take.poses.size(); ++frame) {
    parcel.Add<Vec2>(VerticesIn(puppet, take.poses[frame],
                                {plan.anchor.x, take.width(frame)}));
  }
  return std::move(parcel.bytes);
}

}  // namespace gambol
