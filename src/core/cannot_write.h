#pragma once

#include "core/error.h"

namespace gambol {

// A full disk or a closed folder. It says nothing against the input, so a job
// does not record it as a refusal, nor set an earlier result aside for it.
class CannotWrite : public Error {
 public:
  using Error::Error;
};

}  // namespace gambol
