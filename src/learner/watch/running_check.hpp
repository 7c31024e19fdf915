// A check that runs while we attend to keys and saves. Destroying it cancels it.
#pragma once

#include <optional>

#include "files/files.hpp"
#include "request/client.hpp"
#include "system/process.hpp"

namespace kata {

class RunningCheck {
 public:
  explicit RunningCheck(CheckRequest request);

  // Nothing until the judge has finished. Does not wait.
  std::optional<Report> report() const;

 private:
  CheckRequest request_;
  // Files rather than pipes, so that the judge never waits for us to read.
  Descriptor out_;
  Descriptor err_;  // So that the judge does not write over the screen.
  Process judge_;
};

}  // namespace kata
