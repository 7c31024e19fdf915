// All that one check found. Every command that grades yields this, and every output is made
// from it. Its text may quote a submission, so each output must escape it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "entry_points/form.hpp"
#include "entry_points/reproduction.hpp"
#include "katas/technique.hpp"
#include "report/merit.hpp"

namespace kata {

enum class Verdict {
  passed,
  not_started,
  compile_error,
  wrong_answer,
  wrong_technique,
  crash,
  timeout,
  memory_limit,
  output_limit,
  unreadable,  // It ran and printed, but a person must read that.
  grader_error,
};

// `advisory` is a failure that does not count. `skipped` could not be decided, and earns nothing.
enum class Status { passed, failed, advisory, skipped };

// The names that reports use, such as "wrong-answer".
std::string_view name_of(Verdict verdict);
std::string_view name_of(Status status);

struct CheckResult {
  std::string id;  // From the table in checks.hpp.
  Status status = Status::skipped;
  std::string message;      // Sentences.
  std::string detail;       // Lines to show as they are: boards, source, the compiler's words.
  std::optional<int> n;     // The smallest that fails.
  std::optional<int> line;  // In the learner's file.
};

// What the search did at one n, counted from the run.
struct Work {
  int n = 0;
  std::optional<std::int64_t> queens_placed;
  std::optional<std::int64_t> squares_tested;
  std::int64_t hottest_line_runs = 0;  // Of the lines that search, not those that draw.
};

struct Technique {
  Search search = Search::unclear;
  bool symmetry = false;
  bool recursive = false;
  std::string evidence;
  std::vector<Work> work;
};

struct Mistake {
  std::string id;  // Such as "undo-forgotten".
  std::string explanation;
};

// How the answer was taken from a form other than the kata's own signature.
struct Interpretation {
  std::string sentence;
  std::string piece;  // Of the output or the result, that it speaks of.
};

// The line to look at.
struct Suspect {
  int line = 0;
  std::string explanation;
  std::string evidence;  // What points at it, such as "fix"; docs/why.md lists them.
  std::string context;   // The lines around it, numbered.
};

// An edit after which the whole check has passed.
struct Fix {
  std::vector<int> lines;  // That it changes, or adds a line before.
  std::string source;      // The whole mended file.
  std::string diff;
};

struct Report {
  std::string kata;
  std::string file;
  std::string source_fingerprint;  // Of the text that was graded, local headers included.
  std::string compiler;
  std::uint64_t seed = 1;
  Verdict verdict = Verdict::grader_error;
  std::optional<double> score;  // None for a grader error, or if it is unreadable.
  double max_score = 100;
  // False for a stub, `return {};` or a table: checks that they pass are vacuous.
  bool earns_credit = false;
  std::optional<Technique> technique;
  std::optional<Mistake> mistake;            // Behind the first failure.
  std::optional<Reproduction> reproduction;  // Shows the first failure again.
  std::vector<CheckResult> checks;  // The first with Status::failed is the one to fix first.
  std::vector<std::string> notes;
  Form form;
  std::optional<Interpretation> interpretation;
  std::string output;  // The start of what the failing call printed; without one, of all calls.
  std::string raw;     // The sanitizer's or the compiler's own report.
  std::optional<Suspect> suspect;  // These two only if they were looked for.
  std::optional<Fix> fix;
  std::optional<Merit> merit;  // These two only if the request measures merit.
  std::optional<ProvedSlips> slips;
  std::vector<std::string> arithmetic;  // How a rubric came to the score, in sentences.

  const CheckResult* first_failure() const;

  // Rather than nothing written, the wrong approach, or no fault at all.
  bool may_have_a_faulty_line() const;

  // One of its checks' message, and after the first failure's the likely mistake.
  std::string message_with_cause(const CheckResult& check) const;
};

// One call, without the tests. The verdict is about that call alone.
struct Run {
  Report report;
  bool has_answer = false;
  nqueens::Answer answer;
  // These instead of `answer`, for an entry point with a suite of its own.
  std::string objection;  // To an input outside the problem's constraints. No call is then made.
  Values arguments;
  Values result;
  Values expected;
};

int exit_status_of(Verdict verdict);

}  // namespace kata
