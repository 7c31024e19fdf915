#include "instances.hpp"

#ifdef __GLIBCXX__
template class std::basic_string<char>;
template class std::basic_string_view<char>;
template class std::vector<int>;
template class std::vector<long long>;
template class std::vector<std::string>;
template class std::vector<std::vector<std::string>>;
template bool std::operator==(const std::vector<std::string>&, const std::vector<std::string>&);
template std::strong_ordering std::operator<=>(const std::vector<std::string>&,
                                               const std::vector<std::string>&);
#endif
