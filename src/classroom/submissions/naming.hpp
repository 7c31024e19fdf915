// How each platform names the files in its download, and so whose each file is.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sheets/roster.hpp"
#include "submissions/file.hpp"

namespace kata {

struct Claim {
  std::string id;
  std::string name;
  std::string path;  // Within the student's submission. Empty for its folder, or a receipt.
  std::optional<Moment> submitted;
  std::optional<bool> labelled_late;
  std::string return_address;  // As Student has it.
};

// Whose is the file, if that platform named it? `known_ids` settles a name that reads two ways.
std::optional<Claim> claim_of(Platform platform, const File& file,
                              const std::set<std::string>& known_ids);

// The platform that named most of the files; plain if none did.
Platform platform_that_named(const Files& files);

}  // namespace kata
