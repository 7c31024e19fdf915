// The containers that nearly every file of the command uses. In a quick build each file sees them
// declared `extern template`, and instances.cpp defines them, once and optimised. That shortens the
// build, and an unoptimised check spends most of its time in these.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#ifdef __GLIBCXX__
extern template class std::basic_string<char>;
extern template class std::basic_string_view<char>;
extern template class std::vector<int>;
extern template class std::vector<long long>;
extern template class std::vector<std::string>;
extern template class std::vector<std::vector<std::string>>;
extern template bool std::operator==(const std::vector<std::string>&,
                                     const std::vector<std::string>&);
extern template std::strong_ordering std::operator<=>(const std::vector<std::string>&,
                                                      const std::vector<std::string>&);
#endif
