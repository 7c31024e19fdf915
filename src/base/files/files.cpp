#include "files/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace kata {

std::string read_file(const fs::path& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  std::string content;
  std::array<char, 1 << 16> buffer;
  while (file && content.size() < limit) {
    file.read(buffer.data(),
              static_cast<std::streamsize>(std::min(buffer.size(), limit - content.size())));
    content.append(buffer.data(), file.gcount());
  }
  if (!file.is_open() || file.bad())
    throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << content << std::flush))
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

}  // namespace kata
