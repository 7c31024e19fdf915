#include "report/json.hpp"

#include "report/fields.hpp"

namespace kata {

// The format has the likely mistake in the first failure's message as well as in a field.
std::string to_json(const Report& report) {
  Report written = report;
  for (std::size_t i = 0; i < report.checks.size(); ++i)
    written.checks[i].message = report.message_with_cause(report.checks[i]);
  return json::document(kReportFormat, std::move(written));
}

std::string to_json(const Run& run) { return json::document(kReportFormat, run); }

Run run_from_json(std::string_view text) {
  Run run;
  json::read(json::Json::parse(text), run);
  return run;
}

Report report_from_json(std::string_view text) {
  const auto document = json::Json::parse(text);
  if (document.at("format") != kReportFormat || !document.contains("verdict")) {
    throw std::runtime_error("not a report of format " + std::to_string(kReportFormat));
  }
  Report report;
  json::read(document, report);
  for (CheckResult& check : report.checks) {
    const std::string cause = report.message_with_cause(check).substr(check.message.size());
    if (check.message.ends_with(cause)) check.message.resize(check.message.size() - cause.size());
  }
  return report;
}

}  // namespace kata
