#include "submissions/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "entry_points/entry_point.hpp"
#include "files/errors.hpp"
#include "sheets/pattern.hpp"
#include "submissions/folder.hpp"
#include "submissions/identities.hpp"
#include "submissions/naming.hpp"
#include "submissions/online_text.hpp"
#include "submissions/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

bool mentions_an_entry_point(const std::string& source) {
  const std::vector<EntryPoint>& all = all_entry_points();
  return std::any_of(all.begin(), all.end(),
                     [&](const EntryPoint& entry) { return contains(source, entry.telltale()); });
}

Files unpack_download(const fs::path& archive, const std::string& name, Unpacker& unpacker) {
  try {
    Allowance allowance = kForAClass;
    return unpacker.unpack(archive, allowance);
  } catch (const ArchiveRefusal& refusal) {
    throw UsageError(name + " " + refusal.what());
  }
}

std::set<std::string> top_level_of(const Files& files) {
  std::set<std::string> names;
  for (const File& file : files) {
    const auto claim = claim_of(Platform::plain, file, {});
    if (claim && !file.path.starts_with("../"))
      names.insert(file.path.substr(0, file.path.find('/')));
  }
  return names;
}

Files inside(const std::string& folder, Files files) {
  std::erase_if(files, [&](const File& file) { return file.path == folder; });
  for (File& file : files) {
    if (file.path.starts_with(folder + "/")) file.path.erase(0, folder.size() + 1);
  }
  return files;
}

// Is the only folder a wrapper around the class, or is it the only student's?
bool is_wrapper(const std::string& folder, const Files& contents, bool from_archive) {
  const auto is_in_it = [&](const File& file) { return file.path == folder; };
  if (contents.empty() || std::any_of(contents.begin(), contents.end(), is_in_it)) return false;
  if (platform_that_named(contents) != Platform::plain) return true;
  if (match(".*[Ss]ubmissions.*", folder)) return true;
  return from_archive && top_level_of(contents).size() > 1;
}

// Returns the name of the last wrapper taken off.
std::string unwrap(Files& files, bool from_archive) {
  std::string wrapper;
  for (auto top = top_level_of(files); top.size() == 1; top = top_level_of(files)) {
    const std::string& folder = *top.begin();
    const auto is_below = [&](const File& file) { return file.path.starts_with(folder + "/"); };
    if (std::none_of(files.begin(), files.end(), is_below)) break;
    if (platform_that_named(files) != Platform::plain) break;
    Files contents = inside(folder, files);
    if (!is_wrapper(folder, contents, from_archive)) break;
    files = std::move(contents);
    wrapper = folder;
  }
  return wrapper;
}

// A large class comes as several zips. Students' own zips are told apart by the names inside.
void merge_parts(Files& files, Unpacker& unpacker) {
  if (platform_that_named(files) != Platform::plain) return;
  Files merged;

  for (const File& file : files) {
    if (!claim_of(Platform::plain, file, {})) {
      merged.push_back(file);
      continue;
    }
    if (!is_archive(file.path) || contains(file.path, "/") || file.stored.empty()) return;
    const bool surely_a_part(match(".* Download .*|gradebook_.*|submissions.*", file.path));
    Files part;
    try {
      Allowance allowance = surely_a_part ? kForAClass : kForAStudent;
      part = unpacker.unpack(file.stored, allowance);
    } catch (const ArchiveRefusal& refusal) {
      if (surely_a_part) throw UsageError(file.path + " " + refusal.what());
      return;
    } catch (const UnpackingFailure&) {
      if (surely_a_part) throw;
      return;
    }
    if (part.empty()) {
      merged.emplace_back(file).is_empty_archive = true;
      continue;
    }
    unwrap(part, true);
    if (platform_that_named(part) == Platform::plain) return;
    for (File& member : part) member.origin = file.path + "/" + member.path;
    merged.insert(merged.end(), part.begin(), part.end());
  }
  files = std::move(merged);
}

bool belongs_to_platform(Platform platform, const File& file) {
  return (platform == Platform::brightspace && file.path == "index.html") ||
         (platform == Platform::gradescope && file.path == "submission_metadata.yml");
}

// In a flat folder, a header is not a student: it belongs to the files that include it.
void share_loose_headers(std::map<std::string, Student>& students, std::vector<Stray>& strays) {
  const auto is_loose_header = [](const auto& entry) {
    const Files& files = entry.second.files;
    return files.size() == 1 && is_header(files[0].path) && stem_of(files[0].path) == entry.first;
  };
  for (auto entry = students.begin(); entry != students.end();) {
    if (!is_loose_header(*entry)) {
      ++entry;
      continue;
    }
    const File header = entry->second.files[0];
    bool used = false;
    for (auto& other : students) {
      Student& student = other.second;
      const auto is_user = [&](const File& file) {
        return stem_of(file.path) == student.id && student.id != entry->first &&
               includes(source_of(file), header.path);
      };
      if (std::none_of(student.files.begin(), student.files.end(), is_user)) continue;
      student.files.push_back(header);
      used = true;
    }
    if (!used && mentions_an_entry_point(source_of(header))) {
      ++entry;
      continue;
    }
    if (!used) strays.push_back({header.path, "It is a header that no submission includes."});
    entry = students.erase(entry);
  }
}

std::string why_nobodys(const File& file, Platform platform) {
  if (!file.fault.empty()) return "It " + file.fault + ".";
  if (file.is_empty_archive) return "It is an empty archive.";
  if (platform == Platform::plain) return "It is not a submission.";
  return "Its name is not one that " + name_of(platform) + " gives.";
}

// Feedback goes back to the latest attempt, and to code rather than to a document. Canvas has no
// times, but the ids of its files grow.
using AddressRank = std::tuple<std::int64_t, bool, bool, std::size_t, std::string>;
AddressRank rank_of(const File& file, const std::string& address) {
  const std::string name = replace_all(address, "LATE_", "");
  return {file.time(), is_cpp(file.path), is_archive(file.path), name.size(), name};
}

std::vector<Student> sort_into_students(const Files& files, const DownloadRequest& request,
                                        Download& download) {
  std::map<std::string, Student> students;
  std::map<std::string, AddressRank> ranks;
  std::size_t number = 0;
  for (File file : files) {
    const auto claim = file.path.starts_with("../")
                           ? std::nullopt
                           : claim_of(download.platform, file, request.known_ids);
    if (!claim) {
      if (file.is_folder || belongs_to_platform(download.platform, file)) continue;
      download.strays.push_back({file.path, why_nobodys(file, download.platform)});
      continue;
    }
    Student& student = students[claim->id];
    student.id = claim->id;
    student.name = claim->name;
    if (!claim->path.empty()) file.path = claim->path;
    file.is_receipt = claim->path.empty() && !file.is_folder;
    file.submitted = claim->submitted;
    file.labelled_late = claim->labelled_late;
    const AddressRank rank = rank_of(file, claim->return_address);
    if (!claim->return_address.empty() && rank > ranks[student.id]) {
      ranks[student.id] = rank;
      student.return_address = claim->return_address;
    }
    take_code_from_page(download.platform, file,
                        request.scratch / fmt::format("page-{}", ++number));
    student.files.push_back(std::move(file));
  }
  if (download.platform == Platform::plain) share_loose_headers(students, download.strays);
  std::vector<Student> sorted;
  sorted.reserve(students.size());
  for (auto& [id, student] : students) sorted.push_back(std::move(student));
  return sorted;
}

}  // namespace

void open_archives(Student& student, Unpacker& unpacker) {
  try {
    student.files = unpacker.open_archives(student.files);
  } catch (const ArchiveRefusal& refusal) {
    student.refusal = fmt::format("The submission is refused: {}.", refusal.what());
    student.files.clear();
  } catch (const UnpackingFailure& failure) {
    student.refusal = fmt::format("The grader failed, so there is no score: {}.", failure.what());
    student.grader_failed = true;
    student.files.clear();
  }
}

Download read_download(const DownloadRequest& request) {
  const std::string input = request.input.string();
  Unpacker unpacker(request.scratch);
  const bool from_archive = !fs::is_directory(request.input);
  Listing listing = from_archive ? Listing{unpack_download(request.input, input, unpacker)}
                                 : list_folder(request.input, request.excluded);
  Files& files = listing.files;
  if (files.empty()) throw UsageError(input + " is empty: it holds no submissions");
  std::string root = unwrap(files, from_archive);
  if (root.empty()) root = fs::weakly_canonical(fs::absolute(request.input)).filename();
  merge_parts(files, unpacker);

  Download download{.platform = platform_that_named(files)};
  download.students = sort_into_students(files, request, download);
  if (download.students.empty()) throw UsageError(input + " holds no submissions");
  if (download.platform == Platform::plain && listing.holds_clones)
    download.platform = Platform::git;
  identify_students(download, files, root);
  for (Student& student : download.students) open_archives(student, unpacker);
  return download;
}

}  // namespace kata
