// Code that was pasted into a platform's text box, and so comes as a web page.
#pragma once

#include <string>
#include <string_view>

#include "submissions/download.hpp"

namespace kata {

// As a browser shows it: a line for each paragraph and line break, and no markup.
std::string text_of_page(std::string_view html);

// If the file is such a page and holds code, it becomes a C++ file, stored as `stored`.
void take_code_from_page(Platform platform, File& file, const fs::path& stored);

}  // namespace kata
