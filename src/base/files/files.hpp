// Reading and writing a whole file, in standard C++. Failures throw std::system_error with the path
// in the message.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace kata {

namespace fs = std::filesystem;

// Reads no more than `limit` bytes, so /dev/zero or a huge file cannot exhaust memory.
std::string read_file(const fs::path& path, std::size_t limit = std::string::npos);

// For scratch files; system/storage.hpp is for what must last. Creates the folders above it.
void write_file(const fs::path& path, std::string_view content);

}  // namespace kata
