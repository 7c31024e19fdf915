#include "interview/sitting.hpp"

#include <fmt/format.h>

#include "course/store.hpp"
#include "files/errors.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

Descriptor lock_interviews(const Workspace& workspace) {
  fs::create_directories(interviews_folder(workspace));
  return lock_file_now(
      interviews_folder(workspace) / "lock",
      "an interview is open in another terminal; carry on there, or pause it first");
}

}  // namespace

Sitting::Sitting(const Workspace& workspace)
    : workspace_(workspace),
      lock_(lock_interviews(workspace)),
      record_(load_progress(workspace).interview) {}

void Sitting::begin(const Kata& opening, int limit_seconds, std::uint32_t seed) {
  record_ = {.number = 1, .limit_seconds = limit_seconds, .seed = seed};
  while (fs::exists(folder())) ++record_.number;
  add_round(opening, "");
}

void Sitting::add_round(const Kata& kata, const std::string& code) {
  record_.rounds.push_back({.kata = kata.name});
  if (!fs::exists(file())) write_file_atomically(file(), code);
  save();
}

void Sitting::save() const {
  update_progress(workspace_, [&](Progress& progress) { progress.interview = record_; });
}

void Sitting::end() {
  update_progress(workspace_, [&](Progress& progress) {
    KataRecord& opening = progress.katas[record_.rounds.front().kata];
    opening.interviewed_day = today();
    opening.interview_number = record_.number;
  });
  record_ = {};
  save();
}

fs::path Sitting::folder() const {
  return interviews_folder(workspace_) / std::to_string(record_.number);
}

fs::path Sitting::file() const {
  return folder() / fmt::format("round-{}.cpp", record_.rounds.size());
}

double Sitting::seconds_left() const {
  double left = record_.limit_seconds;
  for (const Round& round : record_.rounds) left -= round.seconds;
  return left;
}

}  // namespace kata
