#include "sandbox/confinement.hpp"

#include <fmt/format.h>

#include "support/confiner.hpp"
#include "support/errors.hpp"
#include "support/locations.hpp"
#include "support/text.hpp"

namespace kata {
namespace {

Confinement with_landlock(const fs::path& compiler) {
  const fs::path toolchain = fs::canonical(compiler).parent_path().parent_path();
  return {"landlock+seccomp", {helper_program("kata-confine"), "--toolchain", toolchain}};
}

// Why a program cannot be run that way; empty if it can.
std::string obstacle_to(const Confinement& confinement) {
  const ScratchDir scratch;
  const Finished trial = run_to_end(
      confined({.arguments = {"true"}}, confinement.confiner, {"compile", {}, scratch.path()}),
      Seconds(60));
  if (trial.succeeded()) return "";
  const std::string said(trim(replace_all(trial.err, "kata-confine: ", "")));
  return said.empty() ? "a confined program did not run" : said;
}

}  // namespace

Confinement full_confinement(const fs::path& compiler) {
  Confinement confinement = with_landlock(compiler);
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
  Confinement confinement = with_landlock(compiler);
  if (obstacle_to(confinement).empty()) return confinement;
  confinement.name = "user+seccomp";
  confinement.confiner.emplace_back("--without-landlock");
  if (const std::string obstacle = obstacle_to(confinement); !obstacle.empty()) {
    throw std::runtime_error("the submission cannot be confined: " + obstacle);
  }
  return confinement;
}

}  // namespace kata
