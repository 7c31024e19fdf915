#include "submissions/candidate.hpp"

#include "sheets/pattern.hpp"
#include "submissions/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Author = Candidate::Author;

bool may_be_source(const File& file) {
  return !file.stored.empty() &&
         (is_cpp(file.path) || is_header(file.path) || match("|txt", extension_of(file.path)));
}

bool holds_a_workspace(const Files& files) {
  return std::any_of(files.begin(), files.end(), [](const File& file) {
    return ("/" + file.path).ends_with("/reference/CMakeLists.txt");
  });
}

// In a copy of a whole workspace, only the katas' folders are meant for the student's work. For any
// other file, returns its path within the workspace.
std::optional<std::string> place_in_project(const File& file, bool in_workspace) {
  if (const Match reference = match(R"((?:.*/)?(\d\d-[^/]+/reference[^/]*))", file.path)) {
    return "katas/" + reference[1];
  }
  if (!in_workspace) return std::nullopt;
  const Match place =
      match("(?:|.*?/)((?:src|tests|reference|properties|examples|docs)/.*)", file.path);
  return place ? std::optional(place[1]) : std::nullopt;
}

bool is_copy_of(const fs::path& ours, const std::string& source) {
  return fs::is_regular_file(ours) && is_same_code(source, source_of({.stored = ours}));
}

Author author_of(const Candidate& candidate, const std::string& source, const Workspace& workspace,
                 bool in_workspace) {
  if (const auto place = place_in_project(candidate.file, in_workspace)) {
    return candidate.entries.empty() || is_copy_of(workspace.root / *place, source)
               ? Author::project
               : Author::unknown;
  }
  const bool is_stub =
      std::any_of(workspace.katas.begin(), workspace.katas.end(), [&](const Kata& kata) {
        return candidate.defines_entry_of(kata) && is_copy_of(kata.stub(), source);
      });
  return is_stub ? Author::stub : Author::student;
}

// As one.cpp is, beside two.cpp: neither its code nor the assignment has that kata's entry point.
bool is_named_by_chance(const Candidate& candidate, const Katas& assigned) {
  const Kata* kata = candidate.named.kata;
  return kata != nullptr && !candidate.named.in_its_folder && !candidate.defines_entry_of(*kata) &&
         std::ranges::count(assigned, kata->entry, &Kata::entry) == 0;
}

// "valid" and "exist" are common words, in the names of files and of a search's helpers alike. So
// outside the assignment, a problem beyond the queens takes only a file that can be nothing else.
Katas katas_that_may_be_meant(const std::string& source, const Workspace& workspace,
                              const Katas& assigned) {
  const bool is_for_the_queens =
      defines(source, "main") || std::ranges::any_of(workspace.katas, [&](const Kata& kata) {
        return !kata.entry->has_its_own_suite() && defines(source, kata.entry->telltale());
      });
  const Kata* in_first_line = kata_in_first_line(source, workspace.katas);
  Katas katas;
  for (const Kata& kata : workspace.katas) {
    if (!kata.entry->has_its_own_suite() || &kata == in_first_line ||
        std::ranges::count(assigned, kata.entry, &Kata::entry) > 0 ||
        (assigned.empty() && !is_for_the_queens && defines(source, kata.entry->telltale())))
      katas.push_back(&kata);
  }
  return katas;
}

// The kata that a file's number stands for, under each reading.
struct Numbered {
  Candidate* candidate = nullptr;
  const Kata* by_own_number = nullptr;
  const Kata* by_place = nullptr;

  bool could_be(const Kata* kata) const {
    return kata != nullptr && (candidate->entries.empty() || candidate->defines_entry_of(*kata));
  }
};

// A number names a kata only if the katas' own numbers fit all of the student's files, and counting
// along the assignment does not fit them in another way.
void read_numbers(Candidates& candidates, const Workspace& workspace, const Katas& assigned) {
  std::vector<Numbered> numbered;
  for (Candidate& candidate : candidates) {
    if (candidate.named.kata != nullptr || candidate.author == Author::project) continue;
    const std::optional<int> number = kata_number_in(candidate.file.path);
    if (!number) continue;
    const bool has_place = *number >= 1 && *number <= std::ssize(assigned);
    numbered.push_back({&candidate, workspace.find(std::to_string(*number)),
                        has_place ? assigned[*number - 1] : nullptr});
  }
  const auto all = [&](auto test) { return std::all_of(numbered.begin(), numbered.end(), test); };
  const bool own_numbers_fit = all([](const Numbered& n) { return n.could_be(n.by_own_number); });
  const bool places_fit = all([](const Numbered& n) { return n.could_be(n.by_place); });
  const bool agree = all([](const Numbered& n) { return n.by_own_number == n.by_place; });
  for (const Numbered& one : numbered) {
    if (own_numbers_fit && (agree || !places_fit)) {
      one.candidate->named = {one.by_own_number};
    } else if (places_fit) {
      one.candidate->by_place = one.by_place;
    }
  }
}

}  // namespace

Candidates candidates_among(const Files& files, const Workspace& workspace, const Katas& assigned) {
  const bool in_workspace = holds_a_workspace(files);
  Candidates candidates;
  for (const File& file : those(files, may_be_source)) {
    const std::string source = source_of(file);
    const Katas likely = katas_that_may_be_meant(source, workspace, assigned);
    Candidate candidate{.file = file,
                        .named = kata_named_by(file.path, workspace.katas, likely),
                        .in_first_line = kata_in_first_line(source, workspace.katas)};
    for (const Kata* kata : likely) {
      if (!candidate.defines_entry_of(*kata) && defines(source, kata->entry->telltale())) {
        candidate.entries.insert(kata->entry);
      }
    }
    if (is_named_by_chance(candidate, assigned)) candidate.named = {};
    candidate.author = author_of(candidate, source, workspace, in_workspace);
    candidates.push_back(std::move(candidate));
  }
  read_numbers(candidates, workspace, assigned);
  return candidates;
}

Files files_of(const Candidates& candidates) {
  Files files;
  for (const Candidate& candidate : candidates) files.push_back(candidate.file);
  return files;
}

void prefer_newest(Candidates& candidates, std::size_t needed) {
  std::int64_t newest = 0;
  for (const Candidate& one : candidates) newest = std::max(newest, one.file.time());
  prefer(
      candidates, [&](const Candidate& one) { return one.file.time() == newest; }, needed);
}

}  // namespace kata
