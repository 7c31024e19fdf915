#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "interview/interviewer.hpp"
#include "practice/statement.hpp"

namespace kata {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;

class Interviewing : public testing::Test {
 protected:
  Interviewing() {
    for (const char* folder :
         {"01-scan", "02-sets", "03-bitmask", "04-mirror", "05-count", "06-iterative",
          "07-distinct", "08-complete", "09-one", "10-valid", "12-subsets", "13-permutations",
          "14-combinations", "15-word-search", "16-sudoku"}) {
      workspace_.katas.push_back(load_kata(std::filesystem::path(KATAS_DIR) / folder));
    }
  }

  std::vector<std::string> subjects(const Technique& technique) const {
    std::vector<std::string> names;
    for (const Kata* kata : katas_teaching(workspace_, technique)) names.push_back(kata->name);
    return names;
  }

  // Every follow-up that some seed draws after these rounds.
  std::set<std::string> after(const std::vector<std::string>& solved,
                              const Technique& technique) const {
    Interview record;
    for (const std::string& name : solved) record.rounds.push_back({.kata = name});
    std::set<std::string> names;
    for (record.seed = 0; record.seed < 40; ++record.seed) {
      if (const Kata* next = Interviewer(workspace_, record, {}).follow_up(technique))
        names.insert(next->name);
    }
    return names;
  }

  std::vector<Question::Step> steps_of(const std::vector<std::string>& ids) const {
    std::vector<Question::Step> steps;
    for (const std::string& id : ids) {
      if (const auto topic = find_topic(workspace_, id)) steps.push_back(topic->step());
    }
    return steps;
  }

  Workspace workspace_;
};

TEST_F(Interviewing, AsksAboutAllThatTheCodeDoes) {
  EXPECT_THAT(subjects({Search::brute_force}), ElementsAre("scan"));
  EXPECT_THAT(subjects({.search = Search::sets, .recursive = true}), ElementsAre("sets"));
  EXPECT_THAT(subjects({.search = Search::scan, .symmetry = true, .recursive = false}),
              ElementsAre("scan", "mirror", "iterative"));
}

TEST_F(Interviewing, SetsTheNextApproachOrAFollowUpThatIsNew) {
  EXPECT_THAT(after({"scan"}, {.search = Search::scan}),
              UnorderedElementsAre("sets", "count", "one", "valid"));
  EXPECT_THAT(after({"scan"}, {.search = Search::bitmask}),
              UnorderedElementsAre("mirror", "count", "one", "valid"));
  EXPECT_THAT(after({"scan", "count", "one"}, {.search = Search::none}), ElementsAre("valid"));
  EXPECT_THAT(after({"scan", "count", "one", "valid"}, {.search = Search::none}),
              testing::IsEmpty());
}

TEST_F(Interviewing, AlwaysAsksForTheTimeAndSpace) {
  for (const Kata& kata : workspace_.katas) {
    for (const bool has_code : {true, false}) {
      const Interview record{.rounds = {{.kata = kata.name}}};
      EXPECT_THAT(steps_of(Interviewer(workspace_, record, {}).after_the_code({&kata}, has_code)),
                  testing::Contains(Question::Step::cost))
          << kata.name;
    }
  }
}

TEST_F(Interviewing, TakesTheStepsOfARealOne) {
  using enum Question::Step;
  for (const char* name :
       {"scan", "bitmask", "subsets", "permutations", "combinations", "word-search", "sudoku"}) {
    const Kata& kata = workspace_.kata(name);
    const Interview record{.rounds = {{.kata = name}}};
    Interviewer interviewer(workspace_, record, {});
    EXPECT_THAT(steps_of(interviewer.before_the_code(kata)), ElementsAre(clarify, approach))
        << name;
    EXPECT_THAT(steps_of(interviewer.after_the_code({&kata}, true)),
                ElementsAre(dry_run, cost, cross_question, cross_question, follow_up))
        << name;
  }
}

TEST_F(Interviewing, NeverAsksAQuestionTwice) {
  const std::vector<const Kata*> katas{&workspace_.kata("bitmask")};
  Interview record{.rounds = {{.kata = "scan"}}};
  record.asked = Interviewer(workspace_, record, {}).after_the_code(katas, true);
  const std::vector<std::string> more =
      Interviewer(workspace_, record, {}).after_the_code(katas, true);
  EXPECT_THAT(more, Not(testing::IsEmpty()));
  for (const std::string& id : more) EXPECT_THAT(record.asked, Not(testing::Contains(id)));
}

TEST_F(Interviewing, StatesEachProblemWithoutTheStubsScaffolding) {
  for (const Kata& kata : workspace_.katas) {
    const std::string statement = problem_statement(kata, false);
    EXPECT_THAT(statement, StartsWith("Write "));
    EXPECT_THAT(statement.substr(0, statement.find('\n')), HasSubstr(kata.entry->name));
    EXPECT_THAT(statement, Not(testing::ContainsRegex("//|maybe_unused|throw|NOLINT")));
  }
}

}  // namespace
}  // namespace kata
