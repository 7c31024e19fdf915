// For the problems whose answer is a list of lists of numbers, in any order.
#pragma once

#include "suites/rules.hpp"

namespace kata::suites {

using Numbers = std::vector<int>;
using Lists = std::vector<Numbers>;

std::string spelt(const Numbers& numbers);  // "[1,2]"

Numbers without_repeats(const Numbers& numbers);

// From one number to `most`, the more the larger RapidCheck's size. They shrink towards the start
// of the pool.
rc::Gen<Numbers> numbers_from(const Numbers& pool, int most);

// The objection to a list that is empty, too long, out of range or, if `must_differ`, has repeats.
struct Constraints {
  const char* name = "";
  int most_items = 0;
  int least = 0;
  int most = 0;
  bool must_differ = false;

  std::string objection_to(const Numbers& numbers) const;
};

// An answer beside the oracle's.
class Comparison {
 public:
  struct Wording {
    std::string input;  // "nums = [1,2]"
    std::string noun;   // "subset"
    std::function<std::string(const Numbers& stranger)> why_not;
  };

  // Unless `order_matters`, [1,2] and [2,1] are the same item.
  Comparison(Lists answer, Lists expected, bool order_matters, Wording wording);

  Finding stranger() const;
  Finding repeat() const;
  Finding missing() const;
  Finding any_fault() const;

 private:
  Numbers key_of(Numbers item) const;
  Fault fault(const std::string& what, std::ptrdiff_t in_answer, std::ptrdiff_t in_expected) const;

  Lists answer_;
  Lists expected_;
  bool order_matters_;
  Wording wording_;
};

// Its rules have compared(answer, arguments).
template <class Rules>
void require_no(Finding (Comparison::*fault)() const) {
  const typename Rules::Input input = *Rules::any_input();
  const Comparison comparison = std::apply(
      [&](const auto&... all) { return Rules::compared(answer_to<Rules>(input), all...); }, input);
  nqueens::require_clear((comparison.*fault)());
}

}  // namespace kata::suites
