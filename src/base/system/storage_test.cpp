#include "system/storage.hpp"

#include <gtest/gtest.h>

namespace kata {
namespace {

TEST(Storage, AFailedAtomicWriteLeavesNothingBehind) {
  const ScratchDir scratch;
  fs::create_directories(scratch.path() / "folder/inner");
  EXPECT_THROW(write_file_atomically(scratch.path() / "folder", "text"), std::system_error);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

}  // namespace
}  // namespace kata
