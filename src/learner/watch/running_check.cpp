#include "watch/running_check.hpp"

#include "system/storage.hpp"

namespace kata {

RunningCheck::RunningCheck(CheckRequest request)
    : request_(std::move(request)),
      out_(file_in_memory()),
      err_(file_in_memory()),
      judge_(judge_process(request_), {-1, out_.number(), err_.number()}) {}

std::optional<Report> RunningCheck::report() const {
  const std::optional<Exit> exit = judge_.exit();
  if (!exit) return std::nullopt;
  return report_of(request_, {.exit = *exit, .out = content_of(out_)});
}

}  // namespace kata
