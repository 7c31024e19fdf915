#include "judge/measuring.hpp"

namespace kata {
namespace {

// Of a few sizes that a rubric has set, the largest is measured alone.
std::vector<int> sizes_to_measure(const Examinee& examinee, int largest) {
  std::vector<int> sizes;
  for (int n = kSmallestMeasuredSize; n <= largest; ++n) sizes.push_back(n);
  const bool is_whole =
      std::erase_if(sizes, [&](int n) { return examinee.is_excused_from(n); }) == 0;
  if (is_whole) return sizes.size() > 1 ? sizes : std::vector<int>{};
  const bool is_telling = !sizes.empty() && sizes.back() >= kLargestMeasuredSize - 1;
  return is_telling ? std::vector{sizes.back()} : std::vector<int>{};
}

}  // namespace

std::optional<Measurement> measure_up_to(int largest, const Examinee& examinee,
                                         const Budget& budget) {
  if (!examinee.entry.is_technique_measured) return std::nullopt;
  const Sizing& sizing = examinee.entry.sizing.value();
  CallsBySize calls;
  for (const int n : sizes_to_measure(examinee, largest))
    calls[n] = examinee.arguments_in_its_form(sizing.arguments(n));
  if (calls.empty()) return std::nullopt;
  return measure_technique(examinee.bench, examinee.source, sizing.task, calls, budget);
}

}  // namespace kata
