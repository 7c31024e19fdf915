#include "confinement/toolchain.hpp"

#include "system/process.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Lines = std::vector<std::string>;

// All that the compiler says, on either stream.
Lines ask(const fs::path& compiler, std::vector<std::string> question) {
  const ScratchDir scratch;
  question.insert(question.begin(), compiler);
  const Finished answer = run_to_end(tool_process(question, scratch.path()), Seconds(120));
  return split(answer.out + '\n' + answer.err, '\n');
}

// The rest of each line that starts with `label`.
Lines labelled(const Lines& lines, std::string_view label) {
  Lines values;
  for (const std::string& line : lines) {
    if (line.starts_with(label)) values.emplace_back(trim(line.substr(label.size())));
  }
  return values;
}

// True if the path is new. A relative one would mean the scratch folder, which is open anyway.
bool add(std::set<fs::path>& paths, const fs::path& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  return path.is_absolute() && !missing && paths.insert(real).second;
}

// From a line such as "libraries: =/a:/b".
void add_search_path(std::set<fs::path>& paths, const Lines& lines, std::string_view label) {
  for (const std::string& folders : labelled(lines, label)) {
    for (const std::string& folder : split(folders, ':')) add(paths, folder);
  }
}

void add_header_folders(std::set<fs::path>& paths, const Lines& lines) {
  bool is_in_list = false;
  for (const std::string& line : lines) {
    if (line == "End of search list.") return;
    if (is_in_list) add(paths, trim(line));
    is_in_list = is_in_list || line.ends_with("search starts here:");
  }
}

// clang names a configuration file, but not those that it includes in turn with "@FILE".
void add_configuration(std::set<fs::path>& paths, const fs::path& file) {
  if (!add(paths, file)) return;
  for (const std::string& included : labelled(split(read_file(file), '\n'), "@")) {
    add_configuration(paths, file.parent_path() / included);
  }
}

void add_prefix_of(std::set<fs::path>& prefixes, const fs::path& program) {
  add(prefixes, fs::weakly_canonical(program).parent_path().parent_path());
}

}  // namespace

Toolchain toolchain_of(const fs::path& compiler) {
  const Lines verbose = ask(compiler, {"-v", "-E", "-x", "c++", "/dev/null"});
  const Lines search_paths = ask(compiler, {"-print-search-dirs"});
  Toolchain toolchain;

  add_prefix_of(toolchain.prefixes, compiler);
  for (const fs::path driver : labelled(verbose, "COLLECT_GCC=")) {
    if (driver.is_absolute()) add_prefix_of(toolchain.prefixes, driver);
  }
  for (const fs::path folder : labelled(verbose, "InstalledDir:")) {
    add(toolchain.prefixes, folder.parent_path());
  }

  add_search_path(toolchain.libraries, search_paths, "libraries: =");
  add_search_path(toolchain.build_files, search_paths, "programs: =");
  add_header_folders(toolchain.build_files, verbose);
  for (const std::string& file : labelled(verbose, "Reading specs from ")) {
    add(toolchain.build_files, file);
  }
  for (const std::string& file : labelled(verbose, "Configuration file:")) {
    add_configuration(toolchain.build_files, file);
  }
  return toolchain;
}

}  // namespace kata
