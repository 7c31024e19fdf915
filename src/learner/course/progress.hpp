// All that a workspace remembers of its learner, apart from their code.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

// What `kata why` found in one text of a solution, so that hints need not search again.
struct Lead {
  static constexpr int kLineShown = 1;
  static constexpr int kFixShown = 2;

  std::string fingerprint;
  int line = 0;  // 0 if none was found.
  std::string explanation;
  std::string context;
  std::string diff;  // Empty without a fix.
  int shown = 0;
};

// A kata written from its beginning to a pass.
struct Pass {
  int day = 0;
  int seconds = 0;  // 0 if it was not done in one sitting.
  bool is_first = false;
};

// A "fingerprint" stands for the content of a solution, so that an edit ends a pass and undoing
// the edit brings it back.
struct KataRecord {
  std::vector<std::string> passed;  // Fingerprints, oldest first.
  std::string checked;              // The fingerprint at the last check.
  std::string verdict;              // Of that check.
  std::string diagnosis;            // Why it failed; empty if it did not.
  bool diagnosis_shown = false;     // The kata's own hint for it.
  int hints_shown = 0;
  Lead lead;
  std::vector<std::string> failed;  // The ids of its mistake and its check, for that hint.
  std::vector<Pass> history;
  std::int64_t begun_at = 0;  // Seconds since 1970, until the next pass.
  int interviewed_day = 0;
  int interview_number = 0;  // Of the last one that opened with it.
};

// When a quiz question is asked next.
struct Card {
  int interval_days = 0;
  int due_day = 0;  // Local days since 1970.
};

// One problem of a mock interview.
struct Round {
  std::string kata;
  double seconds = 0;
  int checks = 0;
  std::vector<std::string> mistakes;
  std::string verdict;                 // Empty until the file is handed in.
  std::string approach;                // What the learner used, in words.
  std::vector<std::string> questions;  // The ids of the cards still to be asked.
  std::string to_practise;             // The kata that teaches what was attempted.
  std::string follow_up;               // The kata that comes next, if any.
};

struct Interview {
  static constexpr int kUsualMinutes = 45;

  int number = 0;  // Names the folder of its files.
  int limit_seconds = kUsualMinutes * 60;
  std::vector<Round> rounds;  // Empty when no interview is under way.
  std::vector<std::string> asked;
  std::vector<std::string> missed;
  std::uint32_t seed = 0;  // Of what the interviewer draws.
};

struct Progress {
  std::string current;  // The kata last worked on.
  std::map<std::string, KataRecord> katas;
  std::map<std::string, Card> cards;
  Interview interview;
  int interview_day = 0;  // Of the real one; 0 if none is set.
};

std::string to_json(const Progress& progress);

// Throws UsageError for the format of a later release, and another std::exception for damage.
Progress progress_from_json(std::string_view text);

}  // namespace kata
