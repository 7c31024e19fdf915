#include "kit/kit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "system/locations.hpp"
#include "system/machine.hpp"
#include "system/parallel.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Words = std::vector<std::string>;

constexpr const char* kPreludeText = "prelude.ii";
constexpr const char* kWholeLibraryText = "library.ii";

struct Recipe {
  Words solution_flags;
  std::vector<Words> loader_parts;  // Each a source file, then its flags.
  Words link_flags;
  bool is_hosted = false;
  bool has_rapidcheck = false;
};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Words sanitizers() { return split(KATA_SANITIZER_FLAGS, ' '); }

// Never optimised, since an optimiser may delete an endless loop. DWARF 4, for older binutils.
Words unoptimised() {
  return {"-O0", "-gdwarf-4", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"};
}

// Without a PLT, because mold gives it no unwind tables, and a stack caught there could not be
// read.
Recipe recipe_for_checks(const Compiler& compiler) {
  const std::string every_block = compiler.is_clang ? ",no-prune" : "";
  const Words checked = sanitizers() + Words{"-D_GLIBCXX_ASSERTIONS", "-DNQUEENS_KATA_HOSTED"};
  // As one file, which takes a third of the time.
  Words host{"host.cpp", "-O2", "-fno-omit-frame-pointer"};
  for (const char* part :
       {"console.cpp", "last_words.cpp", "profiler.cpp", "tracer.cpp", "trials.cpp"})
    host = host + Words{"-include", part};
  return {
      .solution_flags = unoptimised() + checked +
                        Words{"-g1", "-fno-plt", "-fsanitize-coverage=trace-pc" + every_block},
      // The containers go first, so that the linker prefers their checked functions. The scopes of
      // the library's own variables need no watching.
      .loader_parts = {Words{"containers.cpp", "-O1", "-fno-omit-frame-pointer",
                             "-fsanitize=address", "-fno-sanitize-address-use-after-scope",
                             "-D_GLIBCXX_ASSERTIONS", "-DNQUEENS_KATA_HOSTED",
                             "-fsanitize-coverage=trace-cmp" +
                                 std::string(compiler.is_clang ? ",func,inline-bool-flag" : "")},
                       host},
      .link_flags = sanitizers() + Words{"-rdynamic"},
      .is_hosted = true};
}

Recipe recipe_for(Purpose purpose) {
  const Words extra = purpose == Purpose::debugging ? sanitizers() : Words{};
  return {.solution_flags =
              purpose == Purpose::timing ? Words{"-O2"} : unoptimised() + extra + Words{"-g"},
          .loader_parts = {{"driver.cpp", "-O1"}, {"console.cpp", "-O1"}},
          .link_flags = extra + Words{"-Wl,--export-dynamic-symbol=__*san_default_options",
                                      "-Wl,--export-dynamic-symbol=__wrap_*"}};
}

// The loader holds all of its library, and lends that to the solution.
Recipe with_what_it_needs(const EntryPoint* entry, Recipe recipe) {
  if (entry == nullptr || !entry->takes_a_solver()) return recipe;
  const fs::path library = KATA_RAPIDCHECK_LIBRARY;
  if (!fs::exists(library)) {
    throw std::runtime_error(
        fmt::format("this kata needs RapidCheck at {}; install the package librapidcheck-dev",
                    library.string()));
  }
  recipe.has_rapidcheck = true;
  // UBSan would double the time to compile RapidCheck's templates. Overruns are still caught.
  recipe.solution_flags =
      recipe.solution_flags + Words{"-DNQUEENS_KATA_RAPIDCHECK", "-fno-sanitize=undefined"};
  recipe.link_flags = recipe.link_flags +
                      Words{"-rdynamic", "-Wl,--whole-archive", library, "-Wl,--no-whole-archive"};
  // The system's folder is searched anyway, and its libstdc++ must not hide a newer compiler's.
  if (!library.string().starts_with("/usr/lib"))
    recipe.link_flags.push_back("-Wl,-rpath," + library.parent_path().string());
  return recipe;
}

// A confined compiler may not be able to read them where they are.
void copy_rapidcheck_headers(const fs::path& folder) {
  fs::create_directories(folder);
  for (const char* name : {"rapidcheck.h", "rapidcheck"})
    fs::copy(fs::path(KATA_RAPIDCHECK_HEADERS) / name, folder / name, fs::copy_options::recursive);
}

// By where they go in a kit.
std::map<fs::path, fs::path> solver_sources() {
  const fs::path values = data_dir() / KATA_VALUES_HEADER;
  const fs::path harness = data_dir() / KATA_HARNESS_DIR;
  std::map<fs::path, fs::path> sources{{values.filename(), values}};
  for (const auto& entry : fs::recursive_directory_iterator(harness)) {
    if (is_one_of(entry.path().extension().native(), ".cpp .hpp .h"))
      sources.emplace(entry.path().lexically_relative(harness), entry.path());
  }
  return sources;
}

std::string key_of(const Compiler& compiler, const Recipe& recipe) {
  std::string all = fs::canonical(compiler.program).string() + compiler.version_text +
                    join(recipe.solution_flags + recipe.link_flags, " ");
  for (const Words& part : recipe.loader_parts) all += join(part, " ");
  for (const auto& [name, source] : solver_sources()) all += read_file(source);
  return fingerprint(all);
}

// What a file was like when the kit was made from it.
struct Stamp {
  std::int64_t bytes = -1;
  std::int64_t seconds = 0;
  std::int64_t nanoseconds = 0;
  std::string file;

  static Stamp of(const std::string& file) {
    const std::optional<FileStatus> status = status_of_file(file);
    if (!status) return {.file = file};
    return {status->bytes, status->seconds, status->nanoseconds, file};
  }

  // The layers of a container's image keep whole seconds only.
  bool holds() const {
    const Stamp now = of(file);
    return now.bytes == bytes && now.seconds == seconds &&
           (now.nanoseconds == nanoseconds || now.nanoseconds == 0);
  }
};

// The file of stamps is written last, so a kit whose build was cut short has none.
std::vector<Stamp> stamps_of(const Kit& kit) {
  if (!fs::exists(kit.folder / "stamps")) return {};
  std::istringstream lines(read_file(kit.folder / "stamps"));
  std::vector<Stamp> stamps;
  for (Stamp stamp; lines >> stamp.bytes >> stamp.seconds >> stamp.nanoseconds >> std::ws &&
                    std::getline(lines, stamp.file);) {
    stamps.push_back(stamp);
  }
  return stamps;
}

bool is_current(const Kit& kit) {
  const std::vector<Stamp> stamps = stamps_of(kit);
  return !stamps.empty() && std::all_of(stamps.begin(), stamps.end(), std::mem_fn(&Stamp::holds));
}

// As the option -H prints it.
bool is_listed_header(const std::string& line) {
  return line.starts_with('.') && contains(line, ". /");
}

Finished run_compiler(const Kit& kit, const Words& arguments) {
  const Words command = Words{kit.compiler.program} + arguments;
  Finished run = run_to_end(tool_process(command, kit.folder), Seconds(1800));
  if (run.succeeded()) return run;
  Words complaints = split(run.err, '\n');
  std::erase_if(complaints, is_listed_header);
  throw std::runtime_error(
      fmt::format("{} cannot build the harness (`kata doctor` may say why): {}",
                  kit.compiler.name(), shortened(join(complaints, "\n"), 600)));
}

// Returns the headers that it read.
Words precompile_prelude(const Kit& kit) {
  const Words eager = kit.compiler.is_clang ? Words{"-fpch-instantiate-templates"} : Words{};
  const Finished run =
      run_compiler(kit, kit.flags + eager +
                            Words{"-c", "-H", "-x", "c++-header", kit.folder / "prelude.hpp", "-o",
                                  "prelude.hpp.gch"});
  Words headers;
  for (const std::string& line : split(run.err, '\n')) {
    if (is_listed_header(line)) headers.push_back(line.substr(line.find('/')));
  }
  return headers;
}

void preprocess(const Kit& kit, const char* header, const char* result) {
  run_compiler(
      kit, kit.flags + Words{"-E", "-P", "-dD", "-I.", "-idirafter", kit.headers_of_other_systems(),
                             "-include", header, "-x", "c++", "/dev/null", "-o", result});
}

void build_loader(const Kit& kit, const Recipe& recipe) {
  Words link{"-o", kit.loader(), "-pthread", "-Wl,--no-as-needed", "-ldl", "-lm"};
  for (const Words& part : recipe.loader_parts) {
    run_compiler(kit, part + Words{"-std=gnu++20", "-c", "-o", part[0] + ".o"});
    link.push_back(part[0] + ".o");
  }
  run_compiler(kit, link + recipe.link_flags);
}

void build(const Kit& kit, const Recipe& recipe) {
  fmt::print(stderr, "Precompiling {} for {} (once)...\n",
             recipe.has_rapidcheck ? "RapidCheck" : "the standard library", kit.compiler.name());
  fs::remove_all(kit.folder);
  if (recipe.has_rapidcheck) copy_rapidcheck_headers(kit.folder);
  for (const auto& [name, source] : solver_sources())
    write_file(kit.folder / name, read_file(source));
  write_file(kit.stand_ins() / "bits/stdc++.h", "");
  Words inputs;
  run_side_by_side([&] { build_loader(kit, recipe); },
                   [&] {
                     preprocess(kit, "prelude.hpp", kPreludeText);
                     preprocess(kit, "bits/stdc++.h", kWholeLibraryText);
                     inputs = precompile_prelude(kit);
                   });

  inputs.insert(inputs.end(),
                {fs::canonical(kit.compiler.program), kit.loader(), kit.folder / "prelude.hpp.gch",
                 kit.folder / kPreludeText, kit.folder / kWholeLibraryText});
  inputs.emplace_back(trim(run_compiler(kit, {"-print-prog-name=cc1plus"}).out));
  std::sort(inputs.begin(), inputs.end());
  inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
  std::string stamps;
  for (const std::string& input : inputs) {
    if (!input.starts_with('/')) continue;
    const Stamp stamp = Stamp::of(input);
    stamps += fmt::format("{} {} {} {}\n", stamp.bytes, stamp.seconds, stamp.nanoseconds, input);
  }
  write_file_atomically(kit.folder / "stamps", stamps);
}

void build_or_leave_nothing(const Kit& kit, const Recipe& recipe) {
  try {
    build(kit, recipe);
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove_all(kit.folder, ignored);
    if (const auto cause = shortage(kit.folder.parent_path(), kMegabytesOfAKit))
      throw std::runtime_error("the standard library cannot be precompiled: " + *cause);
    throw;
  }
}

// A kit takes over 100 MB, and each new compiler or release leaves one behind.
void remove_unused_kits(const fs::path& kits) {
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::days(30);
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(kits)) {
    if (entry.is_directory(ignored) && entry.last_write_time(ignored) < long_ago)
      fs::remove_all(entry, ignored);
  }
}

Kit kit_from(const Compiler& compiler, Recipe recipe) {
  recipe.solution_flags =
      Words{"-std=gnu++20", "-w", "-fPIC", "-fvisibility=hidden"} + recipe.solution_flags;
  Kit kit{compiler, cache_dir() / "kits" / key_of(compiler, recipe), recipe.solution_flags,
          recipe.is_hosted};
  if (recipe.has_rapidcheck) kit.flags.push_back("-idirafter" + kit.folder.string());
  if (!is_current(kit)) {
    const Descriptor lock = lock_file(kit.folder.string() + ".lock");
    remove_unused_kits(kit.folder.parent_path());
    if (!is_current(kit)) build_or_leave_nothing(kit, recipe);
  }
  std::error_code read_only;
  fs::last_write_time(kit.folder, fs::file_time_type::clock::now(), read_only);
  return kit;
}

}  // namespace

LibraryText Kit::library_text() const {
  return {read_file(folder / kPreludeText), read_file(folder / kWholeLibraryText)};
}

std::string Kit::fingerprint() const {
  std::string all = folder.filename();
  for (const Stamp& stamp : stamps_of(*this)) {
    // The kit's own files are new whenever it is rebuilt, though made from the same.
    if (stamp.file.starts_with(folder.string())) continue;
    all += fmt::format("{} {} {}\n", stamp.bytes, stamp.seconds, stamp.file);
  }
  return kata::fingerprint(all);
}

Kit kit_for_checks(const Compiler& compiler, const EntryPoint* entry) {
  return kit_from(compiler, with_what_it_needs(entry, recipe_for_checks(compiler)));
}

Kit kit_for(Purpose purpose, const Compiler& compiler, const EntryPoint* entry) {
  return kit_from(compiler, with_what_it_needs(entry, recipe_for(purpose)));
}

}  // namespace kata
