// A file built in one form, and what is known of it before the tests.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "judge/sweep.hpp"
#include "request/client.hpp"

namespace kata {

// What became of a form's results on their way to the tests.
struct Transcript {
  std::function<std::string()> sentence;  // How they are read.
  std::map<int, std::string> pieces;      // By size: what that speaks of.
  // By size: why it could not be read. The tests are then given the right answer.
  std::map<int, std::string> doubts;
};

struct Attempt {
  explicit Attempt(const Examinee& examinee, const Limits& limits);
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;

  Workbench bench;
  Session session;
  Interpreter interpreter;  // None for the kata's own signature.
  Transcript transcript;
  std::optional<Sweep> sweep;  // Unless the form was certain without one.
  // The verdict, where the tests have nothing to go on: it is unreadable, or has a fixed size.
  std::optional<Explanation> obstacle;
  std::optional<int> fixed_size;   // If that is the obstacle, and it is a size that can be graded.
  std::optional<Mistake> mistake;  // Of wrong answers, if the form itself explains them.
  std::vector<std::string> notes;

  const Form& form() const { return session.examinee().form; }
  bool is_right() const { return !obstacle && sweep && sweep->is_faultless(); }
  void interpret_with(const Interpreter& chosen);
};

// Tries the forms that the file may be in, and gives the one to be graded. Throws DoesNotCompile.
std::unique_ptr<Attempt> choose_attempt(const CheckRequest& request, const Source& source,
                                        const Workbench& bench);

}  // namespace kata
