// kata autograder
#include <fmt/format.h>

#include <cmath>

#include "autograder/autograder.hpp"
#include "encoding/encoding.hpp"
#include "files/errors.hpp"
#include "grade/control.hpp"
#include "grade/default_rubric.hpp"
#include "handout/handout.hpp"
#include "marking/rubric.hpp"
#include "outputs/results.hpp"
#include "system/locations.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// What the preset `release` builds from. It gives away no more than a handout does, since a
// Classroom 50 package can be read by anybody.
Bundle sources(const Workspace& workspace) {
  std::vector<Kata> katas = workspace.katas;
  katas.insert(katas.begin(), control_kata());  // The workspace's own, if it has one, replaces it.
  Bundle files = without_solutions(katas);
  std::erase_if(files, [](const auto& file) { return file.first.ends_with(".md"); });
  return files;
}

// The package's rubric always names its katas: otherwise each student would choose their own.
std::string rubric_text(const Arguments& arguments, const Workspace& workspace, Rubric& rubric) {
  const auto file = arguments.text("--rubric");
  const auto name = arguments.text("--kata");
  rubric = load_rubric(file, std::nullopt, workspace);
  std::string text = file ? decode_text(read_file(*file)).text : default_rubric_text(workspace, {});
  if (rubric.katas.empty()) {
    rubric.keep_only(workspace.katas_in(name.value_or("scan")));
    for (const AssignedKata& assigned : rubric.katas)
      text += fmt::format("\n[katas.{}]\n", assigned.kata.name);
    return text;
  }
  if (name && kata_names(rubric) != kata_names(load_rubric(std::nullopt, name, workspace))) {
    throw UsageError(
        fmt::format("the rubric already grades {}; leave out --kata", kata_names(rubric)));
  }
  return text;
}

void require_fit_for_classroom50(const Rubric& rubric) {
  for (const AssignedKata& assigned : rubric.katas) {
    if (assigned.points == std::floor(assigned.points)) continue;
    throw UsageError(fmt::format("Classroom 50 takes whole points, but {} is worth {}",
                                 assigned.kata.name, assigned.points));
  }
  if (rubric.late) {
    throw UsageError(
        "Classroom 50 gives an autograder no time to go by; take [late] out of the rubric");
  }
}

}  // namespace

int run_autograder(const Arguments& arguments) {
  const std::string platform = arguments.text("PLATFORM").value_or("");
  if (platform != "gradescope" && platform != "classroom50") {
    throw UsageError(
        fmt::format("there is no platform '{}'; choose gradescope or classroom50", platform));
  }
  const Workspace workspace = Workspace::open();
  const fs::path scripts = data_dir() / KATA_MODULE_DIR / "scripts";
  const fs::path out = arguments.text("--out").value_or("");
  Rubric rubric;
  Bundle package{{"rubric.toml", rubric_text(arguments, workspace, rubric)},
                 {"setup.sh", read_file(scripts / "setup.sh")},
                 {"kata.tar.gz", as_tar_gz(sources(workspace))}};
  if (platform == "gradescope") {
    if (fs::is_directory(out))
      throw UsageError(out.string() + " is a folder; --out takes the zip's name");
    package["run_autograder"] = read_file(scripts / "run_autograder");
    write_file_atomically(out, as_zip(package));
  } else {
    require_fit_for_classroom50(rubric);
    if (fs::is_regular_file(out))
      throw UsageError(out.string() + " is a file; --out takes a folder");
    if (fs::exists(out / "rubric.toml") && !fs::exists(out / "kata.tar.gz")) {
      throw UsageError((out / "rubric.toml").string() +
                       " would be replaced; give --out a new folder");
    }
    package["autograder.py"] = read_file(scripts / "autograder.py");
    for (const auto& [name, content] : package) write_file_atomically(out / name, content);
  }
  if (!std::exchange(rubric.by_hand, {}).empty())
    show("The points under [by_hand] are left out; give them on the platform.\n");
  show(fmt::format(
      "Wrote {}, which grades {} out of {}.\n{}\n", printable(out.string()), kata_names(rubric),
      score_text(rubric.max_score()),
      platform == "gradescope"
          ? "Upload it under Configure Autograder, and give the assignment those points."
          : "Commit it as CLASSROOM/autograders/ASSIGNMENT/ in your classroom50 repository."));
  return kPassed;
}

}  // namespace kata
