#include "cut/least_strain.h"

#include <algorithm>
#include <vector>

#include "image/pieces.h"
#include "rig/pixel_points.h"

namespace gambol {
namespace {

// Over-relaxation settles a patch forty cells across in this many sweeps.
constexpr int kSweeps = 70;
constexpr float kOverRelaxation = 1.8F;
// Cells. So near the pivot paint still resists a little, or it would all shear
// at one point.
constexpr float kCoreRadius = 2;
// A warp between fewer pairs of cells than this is not seen.
constexpr std::size_t kUnseenLinks = 8;
constexpr float kDetailStiffness = 10;      // Times that of plain paint,
constexpr float kSeenInPlainPaint = 0.66F;  // where this share of a warp shows.

struct Link {
  int other = 0;
  float radius = 0;
  float conductance = 0;
  bool detailed = false;
};

struct Node {
  float share = 0;
  bool held = false;
  std::vector<Link> links;
};

// `numbers` holds the node of each cell that already has one, or -1.
void AddNodes(const Membrane& sheet, Vec2 pivot, const Mask& detailed,
              cv::Mat1i& numbers, std::vector<Node>& nodes) {
  ForEachInside(sheet.present, [&](cv::Point cell) {
    int& number = numbers(cell);
    if (number < 0) {
      number = static_cast<int>(nodes.size());
      nodes.push_back({.share = sheet.shares(cell)});
    }
    if (sheet.held(cell) != 0) {
      nodes[number].share = sheet.shares(cell);
      nodes[number].held = true;
    }
    for (const cv::Point before :
         {cell - cv::Point(1, 0), cell - cv::Point(0, 1)}) {
      if (before.x < 0 || before.y < 0 || sheet.present(before) == 0) continue;
      Link link{.other = numbers(before),
                .radius = Distance(Lerp(CentreOf(cell), CentreOf(before), 0.5F),
                                   pivot),
                .detailed = detailed(cell) != 0 && detailed(before) != 0};
      link.conductance =
          (link.radius * link.radius + kCoreRadius * kCoreRadius) *
          (link.detailed ? kDetailStiffness : 1);
      nodes[number].links.push_back(link);
      link.other = number;
      nodes[numbers(before)].links.push_back(link);
    }
  });
}

void Relax(std::vector<Node>& nodes) {
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (Node& node : nodes) {
      if (node.held || node.links.empty()) continue;
      float sum = 0;
      float total = 0;
      for (const Link& link : node.links) {
        sum += link.conductance * nodes[link.other].share;
        total += link.conductance;
      }
      node.share += kOverRelaxation * (sum / total - node.share);
    }
  }
}

float SeenStrain(const std::vector<Node>& nodes) {
  std::vector<float> strains(kUnseenLinks + 1);
  for (const Node& node : nodes) {
    for (const Link& link : node.links) {
      const float step = node.share - nodes[link.other].share;
      if (step <= 0) continue;
      strains.push_back(step * link.radius *
                        (link.detailed ? 1 : kSeenInPlainPaint));
    }
  }
  std::ranges::nth_element(strains, strains.begin() + kUnseenLinks,
                           std::greater());
  return strains[kUnseenLinks];
}

void ReadShares(const std::vector<Node>& nodes, const cv::Mat1i& numbers,
                Membrane& sheet) {
  ForEachInside(sheet.present, [&](cv::Point cell) {
    sheet.shares(cell) = std::clamp(nodes[numbers(cell)].share, 0.0F, 1.0F);
  });
}

}  // namespace

float SpreadTurn(Vec2 pivot, const Mask& stitched, const Mask& detailed,
                 Membrane& limb, Membrane& body) {
  limb.present |= stitched;
  body.present |= stitched;
  std::vector<Node> nodes;
  cv::Mat1i in_limb(stitched.size(), -1);
  AddNodes(limb, pivot, detailed, in_limb, nodes);
  cv::Mat1i in_body(stitched.size(), -1);
  in_limb.copyTo(in_body, stitched);
  AddNodes(body, pivot, detailed, in_body, nodes);
  Relax(nodes);
  ReadShares(nodes, in_limb, limb);
  ReadShares(nodes, in_body, body);
  return SeenStrain(nodes);
}

}  // namespace gambol
