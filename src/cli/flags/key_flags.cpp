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
      {.name = "--spill",
       .value = &spill,
       .help = "Which patches of key colour on the figure to correct (small; "
               "auto with --reference)",
       .choices = {"small", "full", "auto"}},
      {"--reference", &reference,
       "The still that the clip was made from; if it lacks the key's colour, "
       "--spill auto is full"},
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
      .key = {.key = key,
              .alpha_mode = alpha_mode.value_or(AlphaMode::kChroma),
              .spill = spill == "full" ? Spill::kFull : Spill::kSmall,
              .decontam = decontam}};
  if (spill.empty() || spill == "auto") options.spill_reference = reference;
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
