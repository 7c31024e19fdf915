#include "rubric/scheme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/errors.hpp"
#include "report/checks.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr int kRubricFormat = 2;

std::vector<std::string> check_ids(bool only_advisory) {
  std::vector<std::string> ids;
  for (const CheckInfo& check : all_checks()) {
    if (check.advisory || !only_advisory) ids.emplace_back(check.id);
  }
  return ids;
}

bool has(const std::vector<std::string>& ids, const std::string& id) {
  return std::count(ids.begin(), ids.end(), id) > 0;
}

void read_katas(const Setting& table, const Workspace& workspace, Scheme& scheme) {
  std::vector<std::string> names;
  names.reserve(workspace.katas.size());
  for (const Kata& kata : workspace.katas) names.push_back(kata.name);
  table.table(names);
  for (const Kata& kata : workspace.katas) {
    const Setting* entry = table.find(kata.name);
    if (entry == nullptr) continue;
    scheme.assign(kata);
    for (const Setting& part : entry->table({"points", "exact_technique"})) {
      if (part.key() == "points") scheme.katas.back().points = part.number(0.01, kMostPoints);
      if (part.key() == "exact_technique") scheme.katas.back().exact_technique = part.flag();
    }
  }
}

void read_advisory_checks(const Setting& list, Scheme& scheme) {
  for (const Setting& id : list.list()) {
    if (!has(check_ids(true), id.text())) {
      id.fail(fmt::format("'{}' is not an advisory check; choose from {}", id.text(),
                          join(check_ids(true), ", ")));
    }
    scheme.advisory_checks.push_back(id.text());
  }
  std::sort(scheme.advisory_checks.begin(), scheme.advisory_checks.end());
}

// The parts of format 2: no two of them are about one rule.
std::vector<std::string> part_ids() {
  std::vector<std::string> ids{"answers", "technique"};
  for (const std::string& id : check_ids(true)) ids.push_back(id);
  for (const EntryPoint& entry : all_entry_points()) {
    if (entry.has_its_own_suite() && !entry.takes_a_solver())
      continue;  // Its answers are one part.
    for (const CheckInfo& check : entry.own_checks) ids.emplace_back(check.id);
  }
  return ids;
}

void read_points(const Setting& table, const std::vector<std::string>& ids, Scheme& scheme) {
  for (const Setting& check : table.table(ids)) {
    const double points = scheme.arithmetic.points[check.key()] = check.number(0, kMostPoints);
    if (points > 0 && has(check_ids(true), check.key()) &&
        !has(scheme.advisory_checks, check.key())) {
      check.fail(check.key() + " has points, but counts only if it is listed in advisory_checks");
    }
  }
}

void read_arithmetic(const Setting& root, Scheme& scheme) {
  Arithmetic& arithmetic = scheme.arithmetic;
  if (const Setting* part = root.find("partial_credit")) arithmetic.partial_credit = part->flag();
  if (const Setting* part = root.find("slip_percent"))
    arithmetic.slip_percent = part->number(0, 99);
  if (const Setting* part = root.find("parts")) read_points(*part, part_ids(), scheme);
  if (const Setting* part = root.find("checks")) {
    if (!scheme.is_first_format())
      part->fail("[checks] is of format 1; format 2 has [parts], with answers and technique");
    read_points(*part, check_ids(false), scheme);
  }
}

std::vector<int> read_sizes(const Setting& list) {
  std::set<int> sizes;
  for (const Setting& n : list.list())
    sizes.insert(n.whole_number(1, nqueens::kLargestRequiredSize));
  if (sizes.lower_bound(4) == sizes.end()) list.fail("sizes needs one from 4 to 9");
  if (sizes.size() == nqueens::kLargestRequiredSize) return {};
  return {sizes.begin(), sizes.end()};
}

Limits read_limits(const Setting& table) {
  Limits limits;
  for (const Setting& part : table.table({"cpu_seconds", "memory_megabytes", "output_megabytes"})) {
    if (part.key() == "cpu_seconds") limits.cpu_seconds = part.number(0.1, 60);
    if (part.key() == "memory_megabytes") limits.memory_megabytes = part.whole_number(64, 16'000);
    if (part.key() == "output_megabytes") limits.output_megabytes = part.whole_number(1, 1000);
  }
  return limits;
}

// A rubric that names no format is of the first, which knew only the kata's own signature.
Scheme defaults_for(const Setting* format) {
  if (format != nullptr && format->as_written() != "1") return {};
  return {.arithmetic = {.basis = Arithmetic::Basis::checks},
          .own_signature = true,
          .faulty_line = false};
}

}  // namespace

void Scheme::keep_only(const std::vector<Kata>& wanted) {
  if (katas.empty()) {
    for (const Kata& kata : wanted) assign(kata);
  }
  for (const Kata& kata : wanted) {
    const auto is_it = [&](const AssignedKata& one) { return one.kata.name == kata.name; };
    if (std::ranges::none_of(katas, is_it))
      throw UsageError(
          fmt::format("the rubric does not grade {0}: it has no [katas.{0}]", kata.name));
  }
  std::erase_if(katas, [&](const AssignedKata& one) {
    return std::ranges::count(wanted, one.kata.name, &Kata::name) == 0;
  });
}

// It does not hang on the points, so that a change to those needs no check to be made again.
CheckRequest Scheme::request_for(const AssignedKata& assigned) const {
  return {.kata = assigned.kata,
          .seed = seed,
          .exact_technique = assigned.exact_technique,
          .required_checks = advisory_checks,
          .own_signature = own_signature,
          .sizes = sizes,
          .compiler = compiler,
          .limits = limits,
          .measures_merit = !is_first_format(),
          .looks_for_the_line = !is_first_format()};
}

void Scheme::mark(Report& report, const AssignedKata& assigned) const {
  work_out_mark(report, arithmetic, assigned.points);
  report.fix.reset();  // They may hand in again.
  if (!faulty_line) report.suspect.reset();
}

Setting read_rubric_file(const fs::path& file) {
  Setting root = Setting::read(file, kRubricFormat);
  root.table({"format", "partial_credit", "slip_percent", "exact_technique", "own_signature",
              "sizes", "faulty_line", "advisory_checks", "missing", "seed", "compiler", "katas",
              "parts", "checks", "by_hand", "limits", "late"});
  return root;
}

Scheme scheme_in(const Setting& rubric, const Workspace& workspace) {
  Scheme scheme = defaults_for(rubric.find("format"));
  require_second_format(scheme, rubric,
                        {"own_signature", "sizes", "faulty_line", "slip_percent", "parts"});
  if (const Setting* part = rubric.find("own_signature")) scheme.own_signature = part->flag();
  if (const Setting* part = rubric.find("exact_technique")) scheme.exact_technique = part->flag();
  if (const Setting* part = rubric.find("faulty_line")) scheme.faulty_line = part->flag();
  if (const Setting* part = rubric.find("sizes")) scheme.sizes = read_sizes(*part);
  if (const Setting* part = rubric.find("advisory_checks")) read_advisory_checks(*part, scheme);
  if (const Setting* part = rubric.find("seed")) scheme.seed = part->whole_number(0, 4'000'000'000);
  if (const Setting* part = rubric.find("compiler")) scheme.compiler = part->text();
  if (const Setting* part = rubric.find("katas")) read_katas(*part, workspace, scheme);
  if (const Setting* part = rubric.find("limits")) scheme.limits = read_limits(*part);
  read_arithmetic(rubric, scheme);
  return scheme;
}

void require_second_format(const Scheme& scheme, const Setting& table,
                           std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (scheme.is_first_format() && table.find(key) != nullptr)
      table.at(key).fail(fmt::format("{} needs format = 2 at the top of the rubric", key));
  }
}

}  // namespace kata
