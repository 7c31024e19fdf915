// From a check's finding to a test's failure, with the board in the message.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "nqueens/faults.hpp"

namespace nqueens {

// For GoogleTest: EXPECT_TRUE(is_clear(find_attack(n, boards))).
::testing::AssertionResult is_clear(const Finding& finding);

// For RapidCheck, which cannot see a GoogleTest failure and so would not shrink it.
void require_clear(const Finding& finding);

// Told of every fault that fails a test. The last in a property is the shrunk one.
void observe_faults(std::function<void(const Fault&)> observer);

}  // namespace nqueens
