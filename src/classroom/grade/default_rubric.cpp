// kata rubric
#include "grade/default_rubric.hpp"

#include <fmt/format.h>

#include "files/errors.hpp"
#include "grade/commands.hpp"
#include "outputs/template.hpp"
#include "report/checks.hpp"
#include "rubric/scheme.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {

std::string default_rubric_text(const Workspace& workspace, const std::vector<Kata>& assigned) {
  Views katas;
  for (const Kata& kata : workspace.katas) {
    const bool is_assigned = std::ranges::count(assigned, kata.name, &Kata::name) > 0;
    katas.emplace_back(Fields{{"name", kata.name}, {"comment", is_assigned ? "" : "# "}});
  }
  Views advisory;
  for (const CheckInfo& check : all_checks()) {
    if (check.advisory)
      advisory.emplace_back(
          Fields{{"id", std::string(check.id)}, {"rule", std::string(check.rule)}});
  }
  const Limits limits;
  return Template(KATA_MODULE_DIR "/rubric.toml.mustache")
      .render(Fields{{"katas", katas},
                     {"answers", score_text(kPointsOfTheAnswers)},
                     {"technique", score_text(kPointsOfTheTechnique)},
                     {"advisory_points", score_text(kPointsOfAnAdvisoryCheck)},
                     {"slip_percent", score_text(Arithmetic{}.slip_percent)},
                     {"advisory", advisory},
                     {"cpu_seconds", fmt::to_string(limits.cpu_seconds)},
                     {"memory_megabytes", fmt::to_string(limits.memory_megabytes)},
                     {"output_megabytes", fmt::to_string(limits.output_megabytes)}});
}

int run_rubric(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const auto kata = arguments.text("--kata");
  const std::string text =
      default_rubric_text(workspace, kata ? workspace.katas_in(*kata) : std::vector<Kata>{});
  if (const auto file = arguments.text("--out")) {
    if (fs::exists(*file)) throw UsageError(*file + " already exists; give --out a new name");
    write_file_atomically(*file, text);
  } else {
    show(text);
  }
  return kPassed;
}

}  // namespace kata
