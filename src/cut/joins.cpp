#include "cut/joins.h"

#include "core/parallel.h"
#include "cut/capsules.h"
#include "cut/least_strain.h"
#include "cut/morphology.h"
#include "cut/skinning.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kCellsAcross = 80;  // The figure's longer side.
// Of a part's first bone. From here on it turns in full, so that this bend
// stays clear of the next joint's.
constexpr float kFirmFrom = 0.6F;
// How far from a weld the body gives: in radii of the part's root, and at least
// this share of the figure's size.
constexpr float kGiveRadii = 2.2F;
constexpr float kLeastGive = 0.06F;
constexpr float kHipGiveRadii = 1.4F;  // With more, a belly swells in a crouch.
// Paint may be stretched or squeezed by this share of its length.
constexpr float kMostStrain = 0.4F;
constexpr int kPlainPaint = 36;  // Levels across three pixels.
// Cells. Details up to twice this far apart, such as a face's, are one.
constexpr int kDetailGap = 2;
constexpr float kFaceReach = 2.5F;  // Radii of an eye.

// The figure's pixels in square cells.
struct Lattice {
  float grain;
  cv::Size size;

  // The cells that hold any of a mask whose corner is at `origin`.
  [[nodiscard]] Mask CellsOf(const Mask& mask, cv::Point origin) const {
    Mask cells = Mask::zeros(size);
    if (mask.empty()) return cells;
    for (const PixelRun& run : FindRuns(mask)) {
      const auto cell = [&](int x) {
        return PixelAt(CentreOf(cv::Point(x, run.y) + origin) / grain);
      };
      const cv::Rect span =
          cv::Rect(cell(run.begin), cell(run.end - 1) + cv::Point(1, 1)) &
          cv::Rect({}, size);
      for (int x = span.x; x < span.br().x; ++x) cells(span.y, x) = 255;
    }
    return cells;
  }

  template <class Predicate>
  [[nodiscard]] Mask Where(const Mask& among, Predicate holds) const {
    Mask cells = Mask::zeros(size);
    ForEachInside(among, [&](cv::Point cell) {
      if (holds(CentreOf(cell) * grain)) cells(cell) = 255;
    });
    return cells;
  }
};

// The cells with something painted in them, but for the figure's outline.
Mask DetailedCells(const Paintwork& paint, const Lattice& lattice) {
  const Mask plain = PlainPixels(paint.smoothed, kPlainPaint);
  const Mask inside =
      ShrunkRound(Silhouette(paint.figure), paint.ink_width + 3);
  return Shrunk(Grown(lattice.CellsOf(inside & ~plain, {}), kDetailGap),
                kDetailGap);
}

// The details round the eyes of a face that is painted on the body.
Mask FaceCells(const Lattice& lattice, const Rig& rig, const Mask& detailed) {
  if (std::ranges::count(rig.parts, LimbKind::kHead, &Part::kind) > 0) {
    return Mask::zeros(lattice.size);
  }
  return lattice.Where(detailed, [&](Vec2 point) {
    return std::ranges::any_of(rig.eyes, [&](const Joint& eye) {
      return Distance(point, eye.at) <
             std::max(kFaceReach * eye.radius,
                      0.9F * Distance(rig.eyes.front().at, rig.eyes.back().at));
    });
  });
}

// One part in cells.
struct PartCells {
  Mask paint;
  Mask stitched;  // To the body's paint.
  Mask hem;       // The body's cloth round it.
  Mask socket;    // The body's paint that it hangs from.
};

PartCells CellsOf(const Lattice& lattice, const Part& part,
                  const Joinable& joinable) {
  const Sheet& sheet = joinable.sheet;
  PartCells cells{
      .paint = lattice.CellsOf(
          sheet.picture.empty() ? Mask() : Silhouette(sheet.picture, 1),
          sheet.origin),
      // A cell more, so that both sheets are sampled alike all along the weld.
      .stitched = Grown(lattice.CellsOf(sheet.weld, sheet.origin), 1)};
  const Joint& root = part.joints[0];
  cells.hem = lattice.Where(cells.paint, [&](Vec2 point) {
    if (!joinable.hem) return false;
    const Joint hem = JointAlong(part.joints, joinable.hem->covered);
    return Distance(point, hem.at) < hem.radius + lattice.grain / 2;
  });
  // Legs crowd together, and slide freely in their sockets.
  cells.socket = lattice.Where(cells.paint, [&](Vec2 point) {
    return part.kind != LimbKind::kLeg && !IsRoot(part) &&
           Distance(point, root.at) < root.radius / 2;
  });
  return cells;
}

// Whether a point is too far along a part to bend with its root. A face is.
bool IsFirm(LimbKind kind, Chain joints, Vec2 point) {
  const Vec2 bone = joints[1].at - joints[0].at;
  return NearestBone(joints, point) > 0 ||
         Dot(point - joints[0].at, bone) > kFirmFrom * Dot(bone, bone) ||
         (kind == LimbKind::kHead &&
          Distance(point, joints.back().at) < joints.back().radius);
}

// Cells outside the sheet take the nearest share, as its mesh reaches past it.
cv::Mat1f Extended(const Membrane& sheet) {
  const NearestOf nearest(sheet.present);
  cv::Mat1f shares = sheet.shares.clone();
  ForEachInside(~sheet.present, [&](cv::Point cell) {
    shares(cell) = sheet.shares(nearest(cell));
  });
  return shares;
}

// The body's side of one part's join: free near it, but not where it holds
// another part.
Membrane BodyAround(const Rig& rig, std::span<const PartCells> cells, int index,
                    float give) {
  const int body = IndexOfPart(rig, "");
  const PartCells& own = cells[index];
  Mask others = Mask::zeros(own.paint.size());
  for (int other = 0; other < std::ssize(cells); ++other) {
    if (other != index && IndexOfPart(rig, rig.parts[other].parent) == body) {
      others |= cells[other].stitched | cells[other].hem | cells[other].socket;
    }
  }

  return {.present = cells[body].paint.clone(),
          .held = ~GrownRound(own.stitched | own.hem, give) | others,
          .shares = cv::Mat1f::zeros(own.paint.size())};
}

// The part's own side: free near its root, but not where it holds a child.
Membrane LimbOf(const Lattice& lattice, const Rig& rig,
                std::span<const PartCells> cells, int index) {
  const Part& part = rig.parts[index];
  const PartCells& own = cells[index];
  const std::vector<Joint> joints = BoneJoints(part);
  Mask held = lattice.Where(own.paint & ~Grown(own.stitched, 1), [&](Vec2 at) {
    return IsFirm(part.kind, joints, at);
  });
  for (std::size_t child = 0; child < cells.size(); ++child) {
    if (rig.parts[child].parent == part.name) {
      held |= cells[child].stitched | cells[child].socket;
    }
  }
  return {own.paint.clone(), held, cv::Mat1f::ones(lattice.size)};
}

}  // namespace

Joins::Joins(const Paintwork& paint, const Rig& rig,
             std::span<const Joinable> parts)
    : grain_(std::max(paint.size / kCellsAcross, 1.0F)),
      body_(IndexOfPart(rig, "")),
      joins_(parts.size()) {
  const Lattice lattice{
      grain_,
      cv::Size(PixelAt(CornerOf(cv::Point(paint.figure.size())) / grain_) +
               cv::Point(1, 1))};
  std::vector<PartCells> cells(parts.size());
  ParallelFor(std::ssize(parts), [&](int index) {
    cells[index] = CellsOf(lattice, rig.parts[index], parts[index]);
  });
  const Mask detailed = DetailedCells(paint, lattice);
  const Mask face = FaceCells(lattice, rig, detailed);
  const bool body_gives = rig.skin == Skin::kSoft && !paint.hard_edged &&
                          BoneJoints(rig.parts[body_]).size() == 2;
  ParallelFor(std::ssize(parts), [&](int index) {
    const Part& part = rig.parts[index];
    const PartCells& own = cells[index];
    const std::optional<Hem>& hem = parts[index].hem;
    const bool welded = cv::countNonZero(own.stitched) > 0;
    const bool pulls = body_gives && IndexOfPart(rig, part.parent) == body_;
    if (part.kind == LimbKind::kProp || !(welded || (hem && pulls))) return;

    const Joint root = BoneJoints(part)[0];
    const float give =
        std::max({(part.kind == LimbKind::kLeg ? kHipGiveRadii : kGiveRadii) *
                      root.radius,
                  kLeastGive * paint.size, hem ? hem->covered : 0});
    Membrane body = BodyAround(rig, cells, index, give / grain_);
    if (!pulls) {
      body = {own.stitched.clone(), own.stitched.clone(), body.shares};
    }
    if (hem) {
      body.held |= own.hem;
      body.shares.setTo(hem->share, own.hem);
    }
    Membrane limb = LimbOf(lattice, rig, cells, index);
    for (Membrane* sheet : {&body, &limb}) {
      sheet->held |= face;
      sheet->shares.setTo(0, face);
    }
    const float strain =
        SpreadTurn(root.at / grain_, own.stitched, detailed, limb, body);
    Join& join = joins_[index];
    if (pulls && cv::countNonZero(body.present) > 0) {
      join.in_body = Extended(body);
    }
    if (!welded) return;
    join.in_part = Extended(limb);
    join.play = kMostStrain / std::max(strain, kMostStrain / kPi);
  });
}

bool Joins::Bends(int part) const {
  const auto pulls = [](const Join& join) { return !join.in_body.empty(); };
  return part == body_ ? std::ranges::any_of(joins_, pulls)
                       : !joins_[part].in_part.empty();
}

float Joins::WeightIn(int part, Vec2 point) const {
  const cv::Mat1f& shares = joins_[part].in_part;
  return shares.empty() ? 1 : Sample(shares, point);
}

Joins::Pull Joins::PullAt(Vec2 point) const {
  Pull strongest;
  float rival = 0;
  for (int part = 0; part < std::ssize(joins_); ++part) {
    if (joins_[part].in_body.empty()) continue;
    const float weight = Sample(joins_[part].in_body, point);
    rival = std::max(rival, std::min(weight, strongest.weight));
    if (weight > strongest.weight) strongest = {part, weight};
  }
  strongest.weight -= rival;
  return strongest;
}

float Joins::Sample(const cv::Mat1f& shares, Vec2 point) const {
  const Vec2 place = point / grain_ - Vec2{0.5F, 0.5F};
  const cv::Point first = PixelAt(place);
  const Vec2 past = place - CornerOf(first);
  const auto at = [&](int right, int down) {
    return shares(std::clamp(first.y + down, 0, shares.rows - 1),
                  std::clamp(first.x + right, 0, shares.cols - 1));
  };
  return std::lerp(std::lerp(at(0, 0), at(1, 0), past.x),
                   std::lerp(at(0, 1), at(1, 1), past.x), past.y);
}

}  // namespace gambol
