#pragma once

#include "image/picture.h"
#include "puppet/vec2.h"

namespace gambol {

// A sheet of paint as coarse cells, each making a share of one joint's turn.
struct Membrane {
  Mask present;
  Mask held;  // These keep the share that they are given.
  cv::Mat1f shares;
};

// Gives the other cells the shares that strain the two sheets least. They move
// as one at the `stitched` cells and slide over each other elsewhere; there,
// a held share of the body's overrules the limb's. `pivot` is in cells.
//
// Paint at r from the pivot is strained by r times the slope of the share, so
// this is Laplace's equation with a conductance of r squared.
//
// The `detailed` cells are stiffer, so that plain paint, where a warp hardly
// shows, takes most of it.
//
// Returns the strain that is seen for each radian of turn, in all but the few
// worst cells.
float SpreadTurn(Vec2 pivot, const Mask& stitched, const Mask& detailed,
                 Membrane& limb, Membrane& body);

}  // namespace gambol
