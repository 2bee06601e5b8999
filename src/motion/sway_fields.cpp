#include "motion/sway_fields.h"

#include <algorithm>

#include "image/box.h"
#include "image/pieces.h"
#include "motion/follow.h"

namespace gambol {

Mask SwayFields::HeldIn(int frame, cv::Rect box) const {
  Mask held = settings_.holds.size() > 1 ? CropMask(settings_.holds[frame], box)
                                         : Mask(Mask::zeros(box.size()));
  for (const auto& [mask, shifts] : work_.holds) {
    const cv::Rect around = Inflated(box - shifts[frame], kHoldSlack);
    held |= Grown(CropMask(mask, around),
                  kHoldSlack)({{kHoldSlack, kHoldSlack}, box.size()});
  }
  for (std::size_t i = 0; i < work_.patches.size(); ++i) {
    const cv::Point corner =
        work_.patches[i].box.tl() + swayed_.regions[i].shifts[frame];
    held |= CropMask(work_.passers[i][frame], box - corner);
  }
  return held;
}

// Each region's weights times its gain; the greatest, where they overlap.
cv::Mat1f SwayFields::GainsIn(int frame, cv::Rect box) const {
  cv::Mat1f gains = cv::Mat1f::zeros(box.size());
  for (std::size_t i = 0; i < work_.patches.size(); ++i) {
    const SwayedRegion& region = swayed_.regions[i];
    const cv::Rect placed = work_.patches[i].box + region.shifts[frame];
    const cv::Rect shared = placed & box;
    if (shared.empty()) continue;
    cv::Mat part = gains(shared - box.tl());
    cv::max(
        part,
        cv::Mat(work_.patches[i].weights(shared - placed.tl()) * region.gain),
        part);
  }
  return gains;
}

MoveField SwayFields::FieldAt(int frame) const {
  if (!settings_.layer.masks.empty()) return LayerFieldAt(frame);
  const cv::Rect whole({}, scene_.reference.size());
  cv::Rect box;
  for (std::size_t i = 0; i < work_.patches.size(); ++i) {
    box |= (work_.patches[i].box + swayed_.regions[i].shifts[frame]) & whole;
  }
  if (box.empty()) return {};
  cv::Mat1f gains = GainsIn(frame, box);
  const Mask held = HeldIn(frame, box);
  if (cv::countNonZero(held) > 0) {
    gains =
        cv::min(gains, cv::Mat1f(RimWeight(held, work_.rim) * work_.top_gain));
  }
  return {box, Times(gains, work_.drive.offsets[frame])};
}

MoveField SwayFields::LayerFieldAt(int frame) const {
  const SwayLayer& layer = settings_.layer;
  const Picture& picture = scene_.frames[frame];
  const Mask part = PartIn(frame);
  const int room =
      cvCeil(swayed_.reach + std::max(work_.rim.width, work_.rim.height)) +
      layer.membrane.value_or(0) + layer.own_outline + kHoldSlack;
  const cv::Rect box = BoxWithMargin(part, room);
  if (box.empty()) return {};
  const auto [weights, travelling] = WeighLayer(
      picture(box), part(box).clone(), HeldIn(frame, box), layer, work_.rim);
  cv::Mat1f gains = weights * work_.top_gain;
  if (settings_.band.up_flat) gains = cv::min(gains, GainsIn(frame, box));
  return {box, Times(gains, work_.drive.offsets[frame]), travelling};
}

ShapedMove SwayFields::Shaped(int frame, const MoveField& field) const {
  const cv::Rect box = field.box;
  if (box.empty()) return {};
  ShapedMove move{
      .field = field,
      .part = CropMask(PartIn(frame), box),
      .held = HeldIn(frame, box),
      .whole = work_.top_gain * cv::norm(work_.drive.offsets[frame])};
  if (!settings_.layer.masks.empty()) {
    move.held = settings_.layer.over ? Mask(move.held & ~move.part)
                                     : Mask(~field.layer);
  }
  return move;
}

// The region mask or, without one, the ellipses.
Mask SwayFields::PartIn(int frame) const {
  const SwayLayer& layer = settings_.layer;
  const cv::Rect whole({}, scene_.reference.size());
  if (layer.masks.size() > 1) {
    return PreparedMask(layer.masks[frame], scene_.frames[frame], layer);
  }
  if (!settings_.layer.masks.empty()) {
    return CropMask(work_.part.mask, whole - work_.part.shifts[frame]);
  }
  Mask ellipses = Mask::zeros(whole.size());
  for (std::size_t i = 0; SwayRegion region : settings_.regions) {
    region.centre += cv::Point2d(swayed_.regions[i++].shifts[frame]);
    ellipses |= EllipseMask(region, whole.size());
  }
  return ellipses;
}

}  // namespace gambol
