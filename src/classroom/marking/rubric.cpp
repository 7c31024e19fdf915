#include "marking/rubric.hpp"

#include "sheets/names.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::optional<LatePolicy> read_late_policy(const Setting& table, const Scheme& scheme) {
  if (table.table({"due", "percent_per_day", "most_percent", "grace_minutes", "slip_days"}).empty())
    return std::nullopt;
  require_second_format(scheme, table, {"slip_days"});
  const Setting* due = table.find("due");
  if (due == nullptr) table.fail("[late] needs a due time");
  const std::optional<Moment> moment = parse_moment(due->as_written());
  if (!moment || !moment->utc_offset_minutes) {
    due->fail("due must be a date and time with its zone, such as 2026-03-02T23:59:59-05:00");
  }
  LatePolicy policy{*moment};
  if (const Setting* part = table.find("percent_per_day"))
    policy.percent_per_day = part->number(0, 100);
  if (const Setting* part = table.find("most_percent")) policy.most_percent = part->number(0, 100);
  if (const Setting* part = table.find("grace_minutes"))
    policy.grace_minutes = part->whole_number(0, 100'000);
  if (const Setting* part = table.find("slip_days"))
    policy.slip_days = part->whole_number(0, kMostDays);
  return policy;
}

std::vector<HandPart> read_hand_parts(const Setting& table) {
  std::vector<HandPart> parts;
  for (const Setting& part : table.table()) {
    if (squashed(part.key()).empty() || is_one_of(squashed(part.key()), "id name comment"))
      part.fail("'" + part.key() + "' cannot be the title of a column of points; choose another");
    parts.push_back({part.key(), part.number(0.01, kMostPoints)});
  }
  return parts;
}

Rubric read_rubric(const fs::path& file, const Workspace& workspace) {
  const Setting root = read_rubric_file(file);
  Rubric rubric{scheme_in(root, workspace)};
  require_second_format(rubric, root, {"by_hand"});
  if (const Setting* part = root.find("missing")) {
    const std::string word = folded(part->text());
    if (!is_one_of(word, "blank zero")) part->fail(R"(missing must be "blank" or "zero")");
    rubric.missing_scores_zero = word == "zero";
  }
  if (const Setting* part = root.find("late")) rubric.late = read_late_policy(*part, rubric);
  if (const Setting* part = root.find("by_hand")) rubric.by_hand = read_hand_parts(*part);
  rubric.fingerprint = fingerprint(read_file(file));
  return rubric;
}

}  // namespace

double Rubric::max_score() const {
  double total = 0;
  for (const AssignedKata& assigned : katas) total += assigned.points;
  for (const HandPart& part : by_hand) total += part.points;
  return total;
}

Rubric load_rubric(const std::optional<fs::path>& file,
                   const std::optional<std::string>& only_katas, const Workspace& workspace) {
  Rubric rubric = file ? read_rubric(*file, workspace) : Rubric{};
  if (only_katas) rubric.keep_only(workspace.katas_in(*only_katas));
  return rubric;
}

}  // namespace kata
