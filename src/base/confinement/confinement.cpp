#include "confinement/confinement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "confinement/toolchain.hpp"
#include "files/errors.hpp"
#include "system/confiner.hpp"
#include "system/locations.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

bool holds(const fs::path& folder, const fs::path& path) {
  const fs::path relative =
      fs::weakly_canonical(fs::current_path() / path).lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

Confinement with_landlock(const fs::path& compiler, std::vector<fs::path> private_paths) {
  // The references, and the folder in which other submissions are built.
  private_paths.insert(private_paths.end(), {data_dir(), fs::temp_directory_path()});
  Confinement confinement{"landlock+seccomp", {helper_program("kata-confine")}};
  const auto allow = [&](const char* option, const fs::path& path) {
    confinement.confiner.insert(confinement.confiner.end(), {option, path});
  };
  const auto allow_unless_private = [&](const char* option, const fs::path& path) {
    const auto is_inside = [&](const fs::path& secret) { return holds(path, secret); };
    if (std::none_of(private_paths.begin(), private_paths.end(), is_inside)) allow(option, path);
  };
  const Toolchain toolchain = toolchain_of(compiler);
  for (const fs::path& path : toolchain.prefixes) allow("--toolchain", path);
  for (const fs::path& path : toolchain.libraries) allow_unless_private("--libraries", path);
  for (const fs::path& path : toolchain.build_files) allow_unless_private("--build-files", path);
  return confinement;
}

// Why a program cannot be run that way; empty if it can.
std::string obstacle_to(const Confinement& confinement) {
  const ScratchDir scratch;
  const Finished trial = run_to_end(confined({.arguments = {"true"}}, confinement.confiner,
                                             {Access::Role::compile, {}, scratch.path()}),
                                    Seconds(60));
  if (trial.succeeded()) return "";
  const std::string said(trim(replace_all(trial.err, "kata-confine: ", "")));
  return said.empty() ? "a confined program did not run" : said;
}

}  // namespace

Confinement full_confinement(const fs::path& compiler, const std::vector<fs::path>& private_paths) {
  Confinement confinement = with_landlock(compiler, private_paths);
  if (const std::string obstacle = obstacle_to(confinement); !obstacle.empty()) {
    throw UsageError(
        fmt::format("submissions cannot be confined here: {}. They could read your files and use "
                    "the network; grade on another machine, or in one you can throw away with "
                    "--no-sandbox",
                    obstacle));
  }
  return confinement;
}

Confinement platform_confinement(const fs::path& compiler) {
  Confinement confinement = with_landlock(compiler, {});
  if (obstacle_to(confinement).empty()) return confinement;
  confinement.name = "user+seccomp";
  confinement.confiner.emplace_back("--without-landlock");
  if (const std::string obstacle = obstacle_to(confinement); !obstacle.empty()) {
    throw std::runtime_error("the submission cannot be confined: " + obstacle);
  }
  return confinement;
}

}  // namespace kata
