#include "files/files.hpp"

#include <gtest/gtest.h>

namespace kata {
namespace {

TEST(Files, SayWhatCannotBeReadOrWritten) {
  EXPECT_THROW(read_file("/"), std::system_error);
  EXPECT_THROW(read_file("/dev/null/absent"), std::system_error);
  EXPECT_THROW(write_file("/dev/full", "text"), std::system_error);
}

TEST(Files, ReadsNoFurtherThanTheLimit) { EXPECT_EQ(read_file("/dev/zero", 10).size(), 10); }

}  // namespace
}  // namespace kata
