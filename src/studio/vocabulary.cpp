#include "studio/vocabulary.h"

#include "export/export.h"
#include "puppet/repertoire.h"
#include "rig/rig.h"

namespace gambol {
namespace {

// A float as the decimal that it was written as.
double Decimal(float value) { return Rounded(value, 3); }

Json DialJson(std::string_view name, float least, float most) {
  return {{"name", name}, {"least", Decimal(least)}, {"most", Decimal(most)}};
}

}  // namespace

Json Vocabulary() {
  Json words = {{"kinds", kLimbKindNames},
                {"facings", kFacingNames},
                {"views", kViewNames},
                {"skins", kSkinNames},
                {"locomotions", kLocomotionNames},
                {"eases", kEaseNames},
                {"moveSets", kMoveSetNames},
                {"targets", ExportTargets()}};
  for (const GaitDial& dial : kGaitDials) {
    words["dials"].push_back(DialJson(dial.name, dial.least, dial.most));
    for (std::size_t style = 0; style < kGaitStyles.size(); ++style) {
      words["styles"][kGaitStyleNames[style]][dial.name] =
          Decimal(kGaitStyles[style].*dial.value);
    }
  }
  for (const GestureChannel& channel : kGestureChannels) {
    words["channels"].push_back(
        DialJson(channel.name, -channel.limit, channel.limit));
  }
  return words;
}

}  // namespace gambol
