#include "submissions/choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "intake/source.hpp"
#include "sheets/pattern.hpp"
#include "submissions/kata_names.hpp"
#include "submissions/source.hpp"
#include "support/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostShown = 6;

using Test = std::function<bool(const File&)>;

Files those(const Files& files, const Test& test) {
  Files passing;
  std::copy_if(files.begin(), files.end(), std::back_inserter(passing), test);
  return passing;
}

// Keeps those that pass, unless none does.
void prefer(Files& files, const Test& test) {
  if (files.size() < 2) return;
  if (Files passing = those(files, test); !passing.empty()) files = std::move(passing);
}

std::string paths_of(const Files& files) {
  std::vector<std::string> paths;
  for (const File& file : files) {
    if (paths.size() < kMostShown)
      paths.push_back(file.path + (file.is_link ? " (a link, not followed)" : ""));
  }
  if (files.size() > kMostShown) paths.push_back(fmt::format("{} more", files.size() - kMostShown));
  return join(paths, ", ");
}

std::int64_t time_of(const File& file) {
  return file.submitted ? file.submitted->clock_seconds : 0;
}

void keep_newest(Files& files) {
  std::int64_t newest = 0;
  for (const File& file : files) newest = std::max(newest, time_of(file));
  prefer(files, [&](const File& file) { return time_of(file) == newest; });
}

// In a copy of a whole workspace, only the katas' folders hold the student's work.
Files own_work(const Files& files) {
  const bool workspace = std::any_of(files.begin(), files.end(), [](const File& file) {
    return ("/" + file.path).ends_with("/reference/CMakeLists.txt");
  });
  return those(files, [&](const File& file) {
    if (file.stored.empty()) return false;
    if (!is_cpp(file.path) && !is_header(file.path) && !match("|txt", extension_of(file.path)))
      return false;
    if (match(R"((.*/)?\d\d-[^/]+/reference[^/]*)", file.path)) return false;
    return !workspace ||
           !match("(.*/)?(src|tests|reference|properties|examples|docs)/.*", file.path);
  });
}

// The newest attempt's version of each file that the solution includes, directly or not.
Files with_included(const File& solution, const Files& all) {
  Files needed{solution};
  const auto has = [&](const std::string& path) {
    return std::any_of(needed.begin(), needed.end(),
                       [&](const File& file) { return file.path == path; });
  };
  Files others = those(all, [](const File& file) { return !file.stored.empty(); });
  std::stable_sort(others.begin(), others.end(), [](const File& a, const File& b) {
    return std::pair(time_of(a), copy_of(a.path).number) >
           std::pair(time_of(b), copy_of(b.path).number);
  });
  for (std::size_t next = 0; next < needed.size(); ++next) {
    const std::string source = source_of(needed[next]);
    for (File other : others) {
      // An upload may have been renamed from queens.hpp to queens-1.hpp.
      if (!includes(source, other.name())) other.path = copy_of(other.path).original;
      if (includes(source, other.name()) && !has(other.path)) needed.push_back(other);
      if (needed.size() > 2 * kMostLocalHeaders) return needed;  // The judge will refuse it.
    }
  }
  return needed;
}

// Sets aside what is plainly not the answer. Returns what the instructor should know of that.
std::string narrow(Files& files) {
  keep_newest(files);
  prefer(files, [](const File& file) {
    return !match("(.*/)?(build|cmake-build-[^/]*|out|x64)/.*", file.path);
  });
  prefer(files, [](const File& file) { return is_cpp(file.path) || is_header(file.path); });
  prefer(files, [](const File& file) { return file.name() != "stub.cpp"; });
  const Files all = files;
  if (all.size() < 2) return "";
  const std::string first = source_of(all[0]);
  if (those(all, [&](const File& file) { return source_of(file) != first; }).empty()) {
    files = {all[0]};
    return "";
  }
  // Copies of one name, or the same file in copies of one archive: the highest number is the
  // latest.
  const auto numbered = [](const File& file) {
    Copy whole;
    for (const std::string& part : split(file.path, '/')) {
      whole.original += "/" + copy_of(part).original;
      whole.number += copy_of(part).number;
    }
    return whole;
  };
  int highest = 0;
  for (const File& file : all) {
    if (numbered(file).original != numbered(all[0]).original) return "";
    highest = std::max(highest, numbered(file).number);
  }
  prefer(files, [&](const File& file) { return numbered(file).number == highest; });
  return fmt::format("Of {}, the one with the highest number is graded.", paths_of(all));
}

// Might the student have meant something else to be graded? Empty if not.
std::string doubt_about(const Files& chosen, const Student& student, bool only_kata) {
  const File& solution = chosen[0];
  if (!text_of(solution)) {
    return solution.path + " is not text: it may be a document or a program that was renamed.";
  }
  Files newest = student.files;
  keep_newest(newest);
  if (only_kata && time_of(newest[0]) > time_of(solution)) {
    return fmt::format("{} is from an earlier attempt; the last has only {}.", solution.path,
                       paths_of(newest));
  }
  const Files left_out = those(student.files, [&](const File& file) {
    const auto is_its_header = [&](const File& used) {
      return is_header(used.path) && stem_of(used.path) == stem_of(file.path);
    };
    const auto is_itself = [&](const File& used) { return used.name() == file.name(); };
    return is_cpp(file.path) && std::any_of(chosen.begin(), chosen.end(), is_its_header) &&
           std::none_of(chosen.begin(), chosen.end(), is_itself);
  });
  if (left_out.empty()) return "";
  return fmt::format("Only {} and what it includes are compiled, and not {}.", solution.path,
                     paths_of(left_out));
}

Choice nothing_for(const Student& student, const Kata& kata, bool only_kata) {
  const Files& files = student.files;
  if (files.empty()) return {.cause = "No file was handed in."};
  const bool some_code =
      !those(files, [](const File& file) { return is_cpp(file.path) && !file.is_link; }).empty();
  if (!some_code) {
    return {Choice::Outcome::undecided, {}, "There is no C++ file, only " + paths_of(files) + "."};
  }
  const Files named = those(files, [&](const File& file) {
    return !is_cpp(file.path) && !is_header(file.path) && contains(file.name(), kata.name + ".");
  });
  return {only_kata || !named.empty() ? Choice::Outcome::undecided : Choice::Outcome::missing,
          {},
          fmt::format("No C++ file for {} is among {}.", kata.name, paths_of(files))};
}

}  // namespace

Choice Chooser::choose(const Student& student, const Kata& kata) const {
  if (!student.refusal.empty()) return {Choice::Outcome::undecided, {}, student.refusal};
  const std::string function = telltale_function(kata);
  const auto named = [&](const File& file) { return kata_named_by(file.path, known_); };
  const Test is_named_for_it = [&](const File& file) {
    return named(file).kata && named(file).kata->name == kata.name;
  };
  const Test is_solution = [&](const File& file) { return defines(source_of(file), function); };
  const Test is_code = [](const File& file) { return is_cpp(file.path); };
  // A name may only say which technique was used, unless that kata is assigned too.
  const Test is_free = [&](const File& file) {
    const NamedKata other = named(file);
    return !other.in_its_folder &&
           std::none_of(assigned_.begin(), assigned_.end(), [&](const Kata& assigned) {
             return other.kata && other.kata->name == assigned.name && assigned.entry == kata.entry;
           });
  };
  const Files work = own_work(student.files);
  const Files named_for_it = those(work, is_named_for_it);
  const Files free = those(work, is_free);

  Files files = those(named_for_it, is_solution);
  const bool by_name = !files.empty();
  if (files.empty()) files = those(free, is_solution);
  const auto rivals = std::count_if(assigned_.begin(), assigned_.end(),
                                    [&](const Kata& other) { return other.entry == kata.entry; });
  // With no entry point anywhere, the compiler's report on the likeliest file says what is wrong.
  if (files.empty() || (!by_name && rivals > 1)) {
    if (Files code = those(named_for_it, is_code); !code.empty()) {
      files = code;
    } else if (!files.empty()) {
      return {Choice::Outcome::undecided,
              {},
              fmt::format("No file is named for {}, and {} could be for it or for another kata.",
                          kata.name, paths_of(files))};
    } else if (assigned_.size() == 1) {
      files = those(free, is_code);
      prefer(files, [&](const File& file) { return contains(source_of(file), function); });
    }
  }
  if (files.empty()) return nothing_for(student, kata, assigned_.size() == 1);

  keep_newest(files);
  prefer(files, [&](const File& file) { return named(file).kata == nullptr; });
  std::string cause = narrow(files);
  if (files.size() > 1) {
    const std::string paths = paths_of(files);
    files.resize(std::min(files.size(), kMostShown));
    return {Choice::Outcome::undecided, files,
            "Several files could be the solution: " + paths + "."};
  }
  files = with_included(files[0], student.files);
  const File& file = files[0];
  const Kata* other = is_named_for_it(file) ? nullptr : named(file).kata;
  if (other != nullptr && other->entry == kata.entry) {
    cause =
        fmt::format("{} is named for {}, but is graded as {}.", file.path, other->name, kata.name);
  }
  if (const std::string doubt = doubt_about(files, student, assigned_.size() == 1); !doubt.empty())
    cause = doubt;
  return {Choice::Outcome::chosen, files, cause};
}

std::optional<Choice> choice_of_file(const Student& student, const std::string& path) {
  Files files = those(student.files, [&](const File& file) {
    return !file.stored.empty() && ("/" + file.path).ends_with("/" + clean_path(path));
  });
  prefer(files, [&](const File& file) { return file.path == path; });
  keep_newest(files);
  if (files.size() != 1) return std::nullopt;
  return Choice{Choice::Outcome::chosen, with_included(files[0], student.files)};
}

std::vector<Kata> katas_handed_in(const std::vector<Student>& students,
                                  const std::vector<Kata>& known) {
  std::map<std::string, std::set<std::string>> naming;
  std::map<std::string, std::set<std::string>> defining;
  std::set<std::string> solvers;
  for (const Student& student : students) {
    for (const File& file : own_work(student.files)) {
      const std::string source = source_of(file);
      if (contains(source, "\"not written yet\"")) continue;
      const Kata* named = kata_named_by(file.path, known).kata;
      for (const Kata& kata : known) {
        if (!defines(source, telltale_function(kata))) continue;
        solvers.insert(student.id);
        defining[kata.name].insert(student.id);
        if (named == &kata) naming[kata.name].insert(student.id);
      }
    }
  }
  std::vector<Kata> katas;
  std::copy_if(known.begin(), known.end(), std::back_inserter(katas), [&](const Kata& kata) {
    return !solvers.empty() && 2 * naming[kata.name].size() >= solvers.size();
  });
  if (!katas.empty()) return katas;
  return {*std::max_element(known.begin(), known.end(), [&](const Kata& a, const Kata& b) {
    return std::pair(defining[a.name].size(), !a.optional) <
           std::pair(defining[b.name].size(), !b.optional);
  })};
}

}  // namespace kata
