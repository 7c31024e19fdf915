// <string> uses five kinds of string, which g++ would instantiate anew after each solution. What it
// has evaluated as a constant, it keeps in the precompiled header.
#pragma once

#include <string>
#include <string_view>

#if defined(__GLIBCXX__) && !defined(__clang__) && __cpp_lib_constexpr_string >= 201907
namespace nqueens_kata_harness {

template <class Letter>
constexpr bool makes_a_string() {
  const Letter letters[20] = {};  // Too many for the string to hold them in itself.
  const std::basic_string_view<Letter> view(letters, 20);
  const std::basic_string<Letter> text(view.data(), view.size());
  return text.length() == view.length() && text.data()[0] == view[0];
}

static_assert(makes_a_string<char>() && makes_a_string<wchar_t>() && makes_a_string<char8_t>() &&
              makes_a_string<char16_t>() && makes_a_string<char32_t>());

}  // namespace nqueens_kata_harness
#endif
