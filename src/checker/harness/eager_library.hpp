// g++ instantiates templates after the last line of a file, and so anew for each solution, even
// those that are declared extern. Only what it has evaluated as a constant does it keep in the
// precompiled header. So this does what solutions commonly do, for the sake of having done it.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#if defined(__GLIBCXX__) && !defined(__clang__) && __cpp_lib_constexpr_string >= 201907 && \
    __cpp_lib_constexpr_vector >= 201907
namespace nqueens_kata_harness {

// <string> itself uses all five kinds.
template <class Letter>
constexpr void use_a_string() {
  const Letter letters[20] = {};  // Too many for the string to hold them in itself.
  const std::basic_string_view<Letter> view(letters, 20);
  const std::basic_string<Letter> text(view.data(), view.size());
  void(text.length() == view.length() && text.data()[0] == view[0]);
}

// Each twice or more, since it takes another way when the vector has room.
template <class Item>
constexpr void use_a_vector(const Item& item) {
  const std::vector<Item> filled(2, item);
  std::vector<Item> grown;
  for (int i = 0; i < 4; ++i) grown.push_back(item);
  for (int i = 0; i < 2; ++i) grown.push_back(Item(item));
  grown.pop_back();
  std::vector<Item> assigned(2);
  for (const int size : {1, 2, 3}) assigned.assign(size, item);
  std::vector<Item> copy(filled);
  for (const auto* other : {&grown, &assigned, &grown}) copy = *other;
  copy = std::move(assigned);
  std::vector<Item> moved(std::move(copy));
  for (auto&& one : moved) one = filled.back();
  for (const auto& one : filled) moved[0] = one;
  moved[0] = filled[0];
  if (!moved.empty()) moved.clear();
}

template <class... Letters>
constexpr bool use_the_library() {
  (use_a_string<Letters>(), ...);
  std::string row(20, '.');
  std::string other(row);
  other = row;
  row[0] = other[0];
  use_a_vector(0);
  use_a_vector(false);
  use_a_vector(row);
  use_a_vector(std::vector(1, row));
  return true;
}

// Not a static_assert: with a compiler that cannot evaluate it, checks only take longer.
template <class... Letters>
inline constexpr bool kIsUsed = requires {
  typename std::bool_constant<use_the_library<Letters...>()>;
};
inline constexpr bool kLibraryIsUsed = kIsUsed<char, wchar_t, char8_t, char16_t, char32_t>;

}  // namespace nqueens_kata_harness
#endif
