// An interview in its workspace: the record, the files, and the right to change them.
#pragma once

#include <string>

#include "course/calendar.hpp"
#include "course/progress.hpp"
#include "files/files.hpp"
#include "katas/workspace.hpp"
#include "system/descriptor.hpp"

namespace kata {

class Sitting {
 public:
  // Takes up the interview under way, if any. Throws UsageError if another command has it open.
  explicit Sitting(const Workspace& workspace);

  // Starts a new one in a new folder; the files of earlier ones stay.
  void begin(const Kata& opening, int limit_seconds, std::uint32_t seed);
  void add_round(const Kata& kata, const std::string& code);
  void save() const;
  void end();

  const Workspace& workspace() const { return workspace_; }
  Interview& record() { return record_; }
  const Interview& record() const { return record_; }
  Round& round() { return record_.rounds.back(); }
  const Kata& kata() const { return workspace_.kata(record_.rounds.back().kata); }
  bool is_first_round() const { return record_.rounds.size() == 1; }

  fs::path folder() const;
  fs::path file() const;  // Of this round.

  double seconds_left() const;

 private:
  const Workspace& workspace_;
  Descriptor lock_;
  Interview record_;
};

}  // namespace kata
