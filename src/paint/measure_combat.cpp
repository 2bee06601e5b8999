#include "paint/measure_combat.h"

#include <numbers>

#include "puppet/extent.h"
#include "puppet/sockets.h"

namespace gambol {
namespace {

cv::Point2d AsPoint(Vec2 point) { return {point.x, point.y}; }

Vec2 Seen(const Puppet& puppet, const Shot& shot, std::size_t frame, int bone,
          Vec2 point) {
  return shot.squeeze(frame)(
      Carry(puppet.bones[bone], shot.take.poses[frame][bone], point));
}

Combat::Track Follow(const Puppet& puppet, const Shot& shot,
                     const Socket& socket) {
  Combat::Track track{socket.name};
  for (std::size_t frame = 0; frame < shot.take.poses.size(); ++frame) {
    const Vec2 at = Seen(puppet, shot, frame, socket.bone, socket.point);
    const Vec2 along = Seen(puppet, shot, frame, socket.bone,
                            socket.point + socket.direction) -
                       at;
    track.frames.push_back(
        {AsPoint(at), std::atan2(along.y, along.x) * 180 / std::numbers::pi});
  }
  return track;
}

cv::Rect2d BoxRound(const Puppet& puppet, const Shot& shot, std::size_t frame,
                    const std::vector<int>& bones) {
  Extent box;
  for (const int bone : bones) {
    box.Add(Seen(puppet, shot, frame, bone, puppet.bones[bone].tip));
    for (const Vec2 corner : puppet.bones[bone].hull) {
      box.Add(Seen(puppet, shot, frame, bone, corner));
    }
  }
  return {AsPoint(box.low), AsPoint(box.high)};
}

}  // namespace

Combat MeasureCombat(const Puppet& puppet, const Shot& shot) {
  const Collider& collider = shot.take.collider;
  Combat combat{.collider = {{AsPoint(collider.from), AsPoint(collider.to),
                              collider.radius}}};
  for (const Take::Blow& blow : shot.take.blows) {
    combat.hitboxes.push_back(
        {blow.frame, BoxRound(puppet, shot, blow.frame, blow.bones)});
  }
  for (const Socket& socket : SocketsOf(puppet)) {
    combat.sockets.push_back(Follow(puppet, shot, socket));
  }
  return combat;
}

}  // namespace gambol
