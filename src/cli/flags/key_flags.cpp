#include "cli/flags/key_flags.h"

#include "cli/flags/choice_flag.h"
#include "core/error.h"

namespace gambol {

std::vector<Flag> KeyFlags::Flags() {
  return {
      ChoiceFlag("--key", &key,
                 "The backdrop to look for; its exact colour is measured",
                 kKeyNames),
      ChoiceFlag("--alpha-mode", &alpha_mode,
                 "brightness is for light on black, such as fire",
                 kAlphaModeNames),
      ChoiceFlag(
          "--spill", &spill,
          "Which patches of key colour on the figure to correct; auto is "
          "full unless --reference has that colour itself",
          {{"small", Spill::kSmall},
           {"full", Spill::kFull},
           {"auto", std::nullopt}}),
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
  if (!spill && reference.empty()) {
    throw Error(
        "--spill auto judges by the still that the clip was made from; name it "
        "with --reference");
  }
  KeyedClipOptions options{
      .key = {.key = key,
              .alpha_mode = alpha_mode.value_or(AlphaMode::kChroma),
              .spill = spill.value_or(Spill::kSmall),
              .decontam = decontam}};
  if (!spill) options.spill_reference = reference;
  if (allow_subject_edge_contact) {
    options.edge_policy = EdgePolicy::kSubjectAllowed;
  }
  if (allow_edge_contact) options.edge_policy = EdgePolicy::kOff;
  return options;
}

Flag DecontamFlag(Decontam* value) {
  return ChoiceFlag("--decontam", value,
                    "The edge's colour: its own where that can be told, always "
                    "the hue of the paint inside, or only unmixed",
                    kDecontamNames);
}

}  // namespace gambol
