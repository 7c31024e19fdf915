// Values as a judge site writes them, by their C++ types.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "entry_points/entry_point.hpp"

namespace kata {

nlohmann::ordered_json take_as_json(ValueReader& from, std::string_view type);

// False if it is not of that type. A row of characters may be written as one string.
bool put_json(Values& values, const nlohmann::ordered_json& json, std::string_view type);

}  // namespace kata
