// Anybody's text as HTML.
#pragma once

#include <string>
#include <string_view>

namespace kata {

// Our messages put code between backticks; here it becomes <code>.
std::string prose_html(std::string_view text);

// A sheet's cell of comments, with this feedback in the place of any that an earlier upload put
// there. What a person wrote stays. Ours is one line of ASCII without quotes or backslashes, which
// survives any encoding and any reader of CSV.
std::string comments_with(std::string_view feedback, const std::string& cell);

}  // namespace kata
