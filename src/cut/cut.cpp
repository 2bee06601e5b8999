#include "cut/cut.h"

#include <numeric>

#include "core/parallel.h"
#include "cut/attachment.h"
#include "cut/drawn_parts.h"
#include "cut/eyelids.h"
#include "cut/layers/layer_sheets.h"
#include "cut/likeness.h"
#include "cut/materials/material_claims.h"
#include "cut/mesh.h"
#include "cut/morphology.h"
#include "cut/snags.h"
#include "cut/spine.h"
#include "cut/tether.h"
#include "cut/welds.h"
#include "image/pieces.h"
#include "puppet/extent.h"

namespace gambol {
namespace {

// A weaker pull is not seen, and a vertex on one bone is cheaper to place.
constexpr float kLeastPull = 0.004F;
// Radians for a tail or fin as broad as it is long, whose corners would dig in.
constexpr float kFanPlay = 0.6F;
constexpr double kLargestSpark = 0.15;  // Of a prop's largest piece.

// Everything that one part of the rig becomes.
struct CutPart {
  std::vector<Joint> joints;
  std::vector<std::vector<Vec2>> hulls;
  std::vector<Patch> patches;
  // Of each patch: which of the artist's layers it is, from 1 at the back; or
  // 0.
  std::vector<int> depths;
  float shown = 0;
  float play = kPi;
};

struct PlacedPatch {
  Patch patch;
  int limb = 0;
  int first_bone = 0;
};

// Without the sparks round a wand.
Sheet MainPiece(const Sheet& sheet) {
  const std::vector<Piece> pieces = FindPieces(Silhouette(sheet.picture));
  Mask sparks = Mask::zeros(sheet.picture.size());
  for (const Piece& piece : pieces) {
    if (piece.area < kLargestSpark * pieces[0].area) piece.Paint(sparks, 255);
  }
  Picture picture = sheet.picture.clone();
  picture.setTo(0, sparks);
  return {picture, sheet.origin};
}

void BuildPatches(const Sheet& whole, Skin skin, const Skinning& skinning,
                  const LayerSheets& layered, int index, CutPart& cut) {
  cut.joints.assign(skinning.joints().begin(), skinning.joints().end());
  cut.hulls.resize(cut.joints.size() - 1);
  if (whole.picture.empty()) return;
  cut.hulls = BoneHulls(
      skinning.kind() == LimbKind::kProp ? MainPiece(whole) : whole, skinning);
  const auto add = [&](const Sheet& sheet, int depth) {
    std::ranges::copy(skin == Skin::kPaper
                          ? PaperPatches(sheet, skinning)
                          : std::vector{SoftPatch(sheet, skinning)},
                      std::back_inserter(cut.patches));
    cut.depths.resize(cut.patches.size(), depth);
  };
  for (int depth = 0; const auto& [owner, sheet] : layered.sheets) {
    ++depth;
    if (owner == index) add(sheet, depth);
  }
  if (cut.patches.empty()) add(whole, 0);
}

// A copy's is left empty.
std::vector<Joinable> CutSheets(const Paintwork& paint, const Claims& claims,
                                const Rig& rig, const LayerSheets& layered) {
  std::vector<Joinable> parts(rig.parts.size());
  ParallelFor(std::ssize(parts), [&](int index) {
    const Part& part = rig.parts[index];
    if (!part.copy_of.empty()) return;
    Sheet& sheet = parts[index].sheet;
    if (part.paint || layered.sheets.empty()) {
      sheet = part.paint ? DrawnSheet(part, paint.hard_edged)
                         : CutSheet(paint, claims, rig, index,
                                    IndexOfPart(rig, part.parent));
      BridgeGaps(paint, claims, part, index, sheet);
      if (!part.paint) {
        Tether(paint, claims, rig, index, sheet);
        WeldIfHoldingHead(claims, rig, index, sheet);
      }
    } else {
      sheet = layered.WholeOf(index);
    }
  });

  for (int index = 0; index < std::ssize(parts); ++index) {
    auto& [sheet, hem] = parts[index];
    if (layered.sheets.empty()) {
      WeldIfUnhinged(claims, rig, index,
                     parts[IndexOfPart(rig, rig.parts[index].parent)].sheet,
                     sheet);
    }
    if (sheet.picture.empty() || cv::countNonZero(sheet.weld) > 0) continue;
    hem = FindHem(paint, claims, rig, index);
    if (hem) DressThigh(paint, claims, rig, index, *hem, sheet);
  }
  return parts;
}

std::vector<CutPart> MeshParts(const Paintwork& paint, const Claims& claims,
                               const Rig& rig, const LayerSheets& layered,
                               std::span<const Joinable> sheets,
                               const Joins& joins) {
  std::vector<CutPart> parts(rig.parts.size());
  ParallelFor(std::ssize(parts), [&](int index) {
    const Part& part = rig.parts[index];
    if (part.copy_of.empty()) {
      parts[index].shown = ShareShown(claims, rig, index);
      parts[index].play =
          std::min(joins.Play(index), PlayOfSnags(paint, claims, rig, index));
      BuildPatches(sheets[index].sheet, rig.skin, Skinning(part, joins, index),
                   layered, index, parts[index]);
      return;
    }
    const int source = IndexOfPart(rig, part.copy_of);
    Part worn = rig.parts[source];
    const cv::Point offset = PixelAt(part.joints.back().at -
                                     worn.joints.back().at + Vec2{0.5F, 0.5F});
    for (Joint& joint : worn.joints) joint.at += CornerOf(offset);
    // A far arm is the last choice for a gesture.
    parts[index].shown =
        part.kind == LimbKind::kLeg ? ShareShown(claims, rig, source) : 0;
    parts[index].play = joins.Play(source);
    BuildPatches(WornAgain(sheets[source].sheet, offset, paint), rig.skin,
                 Skinning(worn, joins, source, CornerOf(offset)), {}, index,
                 parts[index]);
  });
  return parts;
}

// Adds a part's limb and then its children's, so that parents come first.
void AddLimb(const Rig& rig, const std::vector<CutPart>& parts, int index,
             int parent_bone, std::vector<int>& limb_of_part, Puppet& puppet) {
  const Part& part = rig.parts[index];
  const CutPart& cut = parts[index];
  const int first_bone = static_cast<int>(puppet.bones.size());
  const int bone_count = static_cast<int>(cut.hulls.size());
  limb_of_part[index] = static_cast<int>(puppet.limbs.size());
  puppet.limbs.push_back({part.name, part.kind, part.side, first_bone,
                          bone_count, cut.shown, cut.play, part.accordion,
                          part.flip_bend});
  for (int bone = 0; bone < bone_count; ++bone) {
    puppet.bones.push_back(
        {.parent = bone == 0 ? parent_bone : first_bone + bone - 1,
         .pivot = cut.joints[bone].at,
         .tip = cut.joints[bone + 1].at,
         .hull = cut.hulls[bone]});
  }
  if (Trails(part.kind)) {
    float& play = puppet.limbs.back().play;
    play =
        std::min(play, kFanPlay * ChainLength(cut.joints) /
                           std::max(GirthOf(puppet.bones[first_bone]), 1.0F));
  }
  for (int child = 0; child < std::ssize(rig.parts); ++child) {
    if (child == index || IndexOfPart(rig, rig.parts[child].parent) != index) {
      continue;
    }
    const bool in_hand =
        part.kind == LimbKind::kArm && rig.parts[child].kind == LimbKind::kProp;
    const int bone =
        first_bone + (in_hand
                          ? bone_count - 1
                          : NearestBone(cut.joints, parts[child].joints[0].at));
    AddLimb(rig, parts, child, bone, limb_of_part, puppet);
  }
}

// The body's bones come first, so its patches can name any limb's as they are.
void FollowLimbs(const Joins& joins, const std::vector<int>& limb_of_part,
                 const Puppet& puppet, CutPart& body) {
  for (Patch& patch : body.patches) {
    for (Vertex& vertex : patch.vertices) {
      const auto [part, weight] = joins.PullAt(vertex.rest);
      if (weight < kLeastPull) continue;
      vertex.bone = puppet.limbs[limb_of_part[part]].first_bone;
      vertex.weight = weight;
    }
  }
}

// Shelves, tallest first. Returns the size of the page.
cv::Size Pack(const std::vector<PlacedPatch>& patches,
              std::vector<cv::Point>& places) {
  std::vector<std::size_t> order(patches.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) {
    return std::pair(-patches[i].patch.picture.rows, i);
  });
  double area = 0;
  for (const PlacedPatch& placed : patches) {
    area += static_cast<double>(placed.patch.picture.total());
  }
  const int shelf_length = cvCeil(1.2 * std::sqrt(area));

  places.resize(patches.size());
  cv::Rect page;
  cv::Point next;
  for (const std::size_t i : order) {
    const cv::Size size = patches[i].patch.picture.size();
    if (next.x > 0 && next.x + size.width > shelf_length) {
      next = {0, page.height};
    }
    places[i] = next;
    page |= cv::Rect(next, size);
    next.x += size.width;
  }
  return page.size();
}

void AddStamp(const PlacedPatch& placed, cv::Point place, CutPuppet& cut) {
  Puppet& puppet = cut.puppet;
  const Patch& patch = placed.patch;
  patch.picture.copyTo(cut.texture(cv::Rect(place, patch.picture.size())));
  puppet.stamps.push_back({placed.limb, static_cast<int>(puppet.indices.size()),
                           static_cast<int>(patch.indices.size())});
  for (const std::uint32_t index : patch.indices) {
    puppet.indices.push_back(index + puppet.vertices.size());
  }
  for (Vertex vertex : patch.vertices) {
    vertex.texel += CornerOf(place);
    vertex.bone += placed.first_bone;
    puppet.vertices.push_back(vertex);
  }
}

// The head, or the body if it has the face.
int FacePart(const Rig& rig) {
  const auto head = std::ranges::find(rig.parts, LimbKind::kHead, &Part::kind);
  return IndexOfPart(rig, head == rig.parts.end() ? "" : head->name);
}

void AddEyelids(const std::vector<Sheet>& lids, int limb, Puppet& puppet,
                std::vector<PlacedPatch>& patches) {
  for (const Sheet& lid : lids) {
    const Vec2 top = CornerOf(lid.origin);
    patches.push_back(
        {RigidPatch(lid), limb, static_cast<int>(puppet.bones.size())});
    puppet.bones.push_back({.parent = puppet.limbs[limb].last_bone(),
                            .pivot = top,
                            .tip = top + Vec2{0, 1}});
  }
}

}  // namespace

CutPuppet Cut(const Picture& figure, Rig rig, bool pixel_art) {
  if (!pixel_art) LoosenSpine(rig);
  const Paintwork paint = StudyPaintwork(figure, pixel_art);
  const LayerSheets layered = CutLayers(paint, rig);
  const bool flat = layered.sheets.empty();
  const Claims claims = flat ? SettleClaims(paint, rig) : layered.claims;
  std::vector<Joinable> sheets = CutSheets(paint, claims, rig, layered);
  if (flat && !pixel_art) KeepLikeness(figure, sheets);
  const Joins joins(paint, rig, sheets);
  std::vector<CutPart> parts =
      MeshParts(paint, claims, rig, layered, sheets, joins);
  CutPuppet cut{.puppet = {.facing = rig.facing,
                           .view = rig.view,
                           .pixel_art = pixel_art,
                           .motion = rig.motion}};
  Puppet& puppet = cut.puppet;
  if (pixel_art && paint.ink_width > 0) {
    std::ranges::copy(paint.ink_colour.val, puppet.ink.begin());
  }
  std::vector<int> limb_of_part(parts.size());
  AddLimb(rig, parts, IndexOfPart(rig, ""), kNoBone, limb_of_part, puppet);

  FollowLimbs(joins, limb_of_part, puppet, parts[IndexOfPart(rig, "")]);

  std::vector<std::vector<PlacedPatch>> by_depth(layered.sheets.size() + 1);
  for (int index = static_cast<int>(parts.size()) - 1; index >= 0; --index) {
    const int limb = limb_of_part[index];
    int depth = 0;
    for (std::size_t i = 0; const Patch& patch : parts[index].patches) {
      depth = parts[index].depths[i++];
      if (!patch.indices.empty()) {
        by_depth[depth].push_back({patch, limb, puppet.limbs[limb].first_bone});
      }
    }
    if (index == FacePart(rig) && rig.motion.blinks && rig.view != View::kTop &&
        rig.view != View::kBack) {
      AddEyelids(PaintEyelids(paint, claims == index, rig), limb, puppet,
                 by_depth[depth]);
    }
  }
  std::vector<PlacedPatch> patches;  // Back to front.
  for (auto& run : by_depth) {
    std::ranges::move(run, std::back_inserter(patches));
  }
  std::vector<cv::Point> places;
  cut.texture = Picture::zeros(Pack(patches, places));
  for (std::size_t i = 0; i < patches.size(); ++i) {
    AddStamp(patches[i], places[i], cut);
  }
  return cut;
}

}  // namespace gambol
