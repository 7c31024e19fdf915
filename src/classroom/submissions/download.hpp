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

// Only the enrolled owe work, and count in the class's figures.
enum class Standing { enrolled, excused, test_student };

// What the platform says of one student's deadline.
struct OwnDeadline {
  std::optional<Moment> due;
  bool is_in_doubt = false;  // Something that may be an extension cannot be read.
};

struct Student {
  std::string id;
  std::string name;
  std::vector<std::string> keys;  // Other numbers, logins and addresses that are theirs.
  Files files;
  std::string refusal;             // Why none of their files can be used.
  bool grader_failed = false;      // That refusal is the machine's fault.
  std::vector<std::string> looks;  // For the instructor alone, since these can name others.
  Standing standing = Standing::enrolled;
  OwnDeadline deadline;
  std::optional<int> slip_days;  // That the class list says they have left.
  std::string return_address;  // The name by which their feedback reaches them in a platform's zip.
  std::vector<std::size_t> sheet_rows;
  bool grade_is_locked = false;    // The platform would not take a new one.
  bool has_earlier_grade = false;  // On the sheet, and other than 0.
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
