#include "cli/key_flags.h"

#include "core/error.h"

namespace gambol {

std::vector<Flag> KeyFlags::Flags() {
  return {
      {.name = "--key",
       .value = &key,
       .help = "The backdrop to look for; its exact colour is measured",
       .choices = {kKeyNames.begin(), kKeyNames.end()}},
      {.name = "--alpha-mode",
       .value = &alpha_mode,
       .help = "brightness is for light on black, such as fire",
       .choices = {kAlphaModeNames.begin(), kAlphaModeNames.end()}},
      {.name = "--spill",
       .value = &spill,
       .help = "Which patches of key colour on the figure to correct; auto is "
               "full unless --reference has that colour itself",
       .choices = {"small", "full", "auto"}},
      {"--reference", &reference,
       "The still that the clip was made from, for --spill auto"},
      DecontamFlag(&decontam),
      {"--allow-edge-contact", &allow_edge_contact,
       "Accept anything at the frame's edge"},
      {"--allow-subject-edge-contact", &allow_subject_edge_contact,
       "Accept a figure cut by the frame's edge, but no leftover key"},
  };
}

KeyedClipOptions KeyFlags::Options() const {
  if (spill == "auto" && reference.empty()) {
    throw Error(
        "--spill auto judges by the still that the clip was made from; name it "
        "with --reference");
  }
  KeyedClipOptions options{
      .key = {.key = Named<KeyColour>(key, kKeyNames),
              .alpha_mode = Named<AlphaMode>(alpha_mode, kAlphaModeNames),
              .spill = Named<Spill>(spill, kSpillNames),
              .decontam = Named<Decontam>(decontam, kDecontamNames)}};
  if (spill == "auto") options.spill_reference = reference;
  if (allow_subject_edge_contact) {
    options.edge_policy = EdgePolicy::kSubjectAllowed;
  }
  if (allow_edge_contact) options.edge_policy = EdgePolicy::kOff;
  return options;
}

Flag DecontamFlag(std::string* value) {
  return {.name = "--decontam",
          .value = value,
          .help =
              "The edge's colour: its own where that can be told, always "
              "the hue of the paint inside, or only unmixed",
          .choices = {kDecontamNames.begin(), kDecontamNames.end()}};
}

}  // namespace gambol
