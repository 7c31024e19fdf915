// One thing found in a download, and what its name says about it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "submissions/moment.hpp"
#include "support/files.hpp"

namespace kata {

struct File {
  std::string path;  // UTF-8, with '/'. From an archive it is a label, never opened.
  fs::path stored;   // Where the bytes are; empty if there is no use for them.
  std::uintmax_t size = 0;
  bool is_folder = false;
  bool is_receipt = false;  // Written by Blackboard, about an attempt.
  bool is_link = false;     // In a folder, where it is passed over. In an archive it is a fault.
  std::string fault;        // Why it cannot be used, to follow its name: "needs a password".
  std::optional<Moment> submitted;
  std::optional<bool> labelled_late;  // Canvas gives no time, only this.

  std::string name() const { return path.substr(path.rfind('/') + 1); }
};

using Files = std::vector<File>;

// No source file is read beyond this; the judge refuses a much smaller one.
inline constexpr std::size_t kLargestSource = 1 << 20;

// In lower case, without the dot.
std::string extension_of(std::string_view path);

// The file name without its extension; "work.tar.gz" gives "work".
std::string stem_of(std::string_view path);

// The name before an upload or a download numbered it ("a-2.cpp", "a (2).cpp"), and that number.
struct Copy {
  std::string original;
  int number = 0;
};
Copy copy_of(const std::string& path);

bool is_cpp(std::string_view path);
bool is_header(std::string_view path);
bool is_archive(std::string_view path);

// What systems, editors and build tools leave behind, which nobody means to hand in.
bool is_litter(std::string_view path);

// A name as the file system or an archive gave it, as File::path.
std::string clean_path(std::string_view bytes);

}  // namespace kata
