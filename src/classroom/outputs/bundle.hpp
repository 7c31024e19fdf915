// Archives made in memory. The same files always give the same bytes.
#pragma once

#include <map>
#include <string>

namespace kata {

// Contents by path. A file that starts with "#!" is marked executable.
using Bundle = std::map<std::string, std::string>;

std::string as_zip(const Bundle& files);
std::string as_tar_gz(const Bundle& files);

}  // namespace kata
