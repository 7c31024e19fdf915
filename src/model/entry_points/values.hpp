// The arguments or the result of a call, whatever their types: numbers, characters, strings, and
// vectors of those to any depth. Both ends know the types, so the values need not say them.
//
// This file is also compiled with every solution (checker/harness), so it includes little.
#pragma once

#include <string>
#include <vector>

// What a solution's library gives to the program that loads it, and what the two may share.
#ifndef _WIN32
#define NQUEENS_KATA_EXPORTED __attribute__((visibility("default")))
#define NQUEENS_KATA_SHARED NQUEENS_KATA_EXPORTED
#elif defined(NQUEENS_KATA_IS_THE_LIBRARY)
#define NQUEENS_KATA_EXPORTED __declspec(dllexport)
#define NQUEENS_KATA_SHARED
#else
#define NQUEENS_KATA_EXPORTED
#define NQUEENS_KATA_SHARED
#endif

namespace nqueens_kata_harness {

// {{"ab"}, {}} and then 7 is numbers {7}, texts {"ab"} and lengths {2, 1, 0}.
struct NQUEENS_KATA_SHARED Values {
  std::vector<long long> numbers;
  std::vector<std::string> texts;
  std::vector<long long> lengths;  // Of each vector, before those of its items.

  friend bool operator==(const Values&, const Values&) = default;
};

template <class T>
NQUEENS_KATA_SHARED void put(Values& values, const T& value) {
  if constexpr (std::is_integral_v<T>) {
    values.numbers.push_back(static_cast<long long>(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    values.texts.push_back(value);
  } else {
    values.lengths.push_back(static_cast<long long>(value.size()));
    for (const auto& item : value) put<typename T::value_type>(values, item);
  }
}

// Takes values in the order in which they were put. They may be forged: whatever is missing reads
// as 0 or empty, and ends every vector.
class NQUEENS_KATA_SHARED ValueReader {
 public:
  explicit ValueReader(const Values& values) : values_(values) {}

  template <class T>
  T take();

  // For whoever knows the types only at run time.
  long long take_length() { return next(values_.lengths, lengths_); }
  bool has_run_out() const { return has_run_out_; }

 private:
  template <class Item>
  Item next(const std::vector<Item>& items, std::size_t& taken) {
    has_run_out_ = has_run_out_ || taken == items.size();
    return has_run_out_ ? Item() : items[taken++];
  }

  const Values& values_;
  std::size_t numbers_ = 0;
  std::size_t texts_ = 0;
  std::size_t lengths_ = 0;
  bool has_run_out_ = false;
};

template <class T>
T ValueReader::take() {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(next(values_.numbers, numbers_));
  } else if constexpr (std::is_same_v<T, std::string>) {
    return next(values_.texts, texts_);
  } else {
    T list;
    for (long long left = take_length(); left > 0 && !has_run_out_; --left)
      list.push_back(take<typename T::value_type>());
    return list;
  }
}

}  // namespace nqueens_kata_harness

// The one function that a compiled solution exports. All else in it is hidden, so the learner's
// names, `main` included, cannot collide with ours or the C library's. `function` is an index into
// the entry point's functions.
extern "C" NQUEENS_KATA_EXPORTED void nqueens_kata_call(int function,
                                                        const nqueens_kata_harness::Values& in,
                                                        nqueens_kata_harness::Values& out);
