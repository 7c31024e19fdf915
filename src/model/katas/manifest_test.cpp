#include <gmock/gmock.h>

#include "files/errors.hpp"
#include "files/files.hpp"
#include "katas/kata.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Kata kata_with(const std::string& rest, const std::string& entry = "solveNQueens") {
  const ScratchDir scratch;
  write_file(scratch.path() / "09-own/kata.toml",
             "format = 1\ntitle = 'T'\nsummary = 'S'\nentry = '" + entry + "'\n" + rest);
  return load_kata(scratch.path() / "09-own");
}

TEST(Manifest, ReadsARequirement) {
  const Kata kata = kata_with("[technique]\nmust_use = 'M'\nsearch = 'sets'\nsymmetry = true");
  ASSERT_TRUE(kata.requirement);
  EXPECT_TRUE(kata.requirement->symmetry);
  EXPECT_FALSE(kata.requirement->iterative);
}

TEST(Manifest, NamesTheLineOfWhatItWouldOtherwiseDrop) {
  const std::string technique = "[technique]\nmust_use = 'M'\nsearch = 'sets'\n";
  const std::pair<std::string, const char*> mistakes[] = {
      {"[techniqe]", "kata.toml:5: 'techniqe' is not known"},
      {"technique = 'sets'", "kata.toml:5: technique must be a table"},
      {"hints = 'One'", "kata.toml:5: hints must be a list"},
      {"optional = 'yes'", "kata.toml:5: optional must be true or false"},
      {technique + "symetry = true", "kata.toml:8: 'symetry' is not known in [technique]"},
      {technique + "iterative = 'true'", "kata.toml:8: iterative must be true or false"},
      {technique + "hints = ['One']", "kata.toml:8: 'hints' is not known in [technique]"},
      {"[technique]\nmust_use = 'M'\nsearch = 'set'", "kata.toml:7: search must be"},
      {"[[questions]]\nid = 'a'\nask = 'b'", "kata.toml:5: answer must be given"},
      {"[[questions]]\nid = 'a'\nasks = 'b'", "kata.toml:7: 'asks' is not known"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { kata_with(mistake.first); },
                ThrowsMessage<UsageError>(HasSubstr(mistake.second)));
  }
}

TEST(Manifest, RefusesAnEntryPointThatNoSuiteGrades) {
  EXPECT_THAT([] { kata_with("", "solveNqueens"); },
              ThrowsMessage<UsageError>(HasSubstr("kata.toml:4: no suite grades")));
}

}  // namespace
}  // namespace kata
