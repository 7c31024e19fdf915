// The graded code, laid out as detectors of plagiarism take it: a folder for each kata, and in it
// one file for each submission.
#include <set>

#include "outputs/results.hpp"

namespace kata {

Bundle source_files(const Results& results) {
  Bundle files;
  for (std::size_t at = 0; at < results.rubric.katas.size(); ++at) {
    const Kata& kata = results.rubric.katas[at].kata;
    files["starters/" + kata.name + ".cpp"] = read_file(kata.stub());
    std::set<std::pair<std::string, std::string>> written;  // A group's work would match itself.
    for (const Mark& mark : results.marks) {
      const Answer& answer = mark.answers[at];
      if (!answer.report || !answer.texts.front().text) continue;
      if (written.emplace(answer.texts.front().origin, answer.code()).second)
        files["sources/" + kata.name + '/' + file_stem_for(mark.student.id) + ".cpp"] =
            answer.code();
    }
  }
  return files;
}

}  // namespace kata
