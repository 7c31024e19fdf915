#include "nqueens/verdicts.hpp"

#include <rapidcheck/Assertions.h>

namespace nqueens {
namespace {

std::function<void(const Fault&)>& fault_observer() {
  static std::function<void(const Fault&)> observer;
  return observer;
}

std::string announce(const Fault& fault) {
  if (fault_observer()) fault_observer()(fault);
  return fault.message + "\n\n" + fault.picture;
}

}  // namespace

::testing::AssertionResult is_clear(const Finding& finding) {
  if (!finding) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << announce(*finding);
}

void require_clear(const Finding& finding) {
  if (finding) RC_FAIL(announce(*finding));
}

void observe_faults(std::function<void(const Fault&)> observer) {
  fault_observer() = std::move(observer);
}

}  // namespace nqueens
