// A folder or an archive of submissions, sorted into students. Every file in it ends up with a
// student or among the strays.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sheets/roster.hpp"
#include "submissions/archive.hpp"

namespace kata {

struct Student {
  std::string id;
  std::string name;
  std::vector<std::string> keys;  // Other numbers, logins and addresses that are theirs.
  Files files;
  std::string refusal;             // Why none of their files can be used.
  std::vector<std::string> looks;  // For the instructor alone, since these can name others.
  std::optional<std::size_t> sheet_row;
};

struct Stray {
  std::string path;
  std::string cause;
};

struct Download {
  Platform platform = Platform::plain;
  std::vector<Student> students;  // Sorted by id, and each id is different.
  std::vector<Stray> strays;
};

struct DownloadRequest {
  fs::path input;
  fs::path scratch;                // Holds what is unpacked, for as long as the result is used.
  std::vector<fs::path> excluded;  // The instructor's own files, should they lie in the input.
  std::set<std::string> known_ids;
};

// Throws UsageError if the input is damaged or holds no submission.
Download read_download(const DownloadRequest& request);

// Opens the archives among the student's files, or records why they are refused.
void open_archives(Student& student, Unpacker& unpacker);

}  // namespace kata
