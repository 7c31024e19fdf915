// For the class tools' unit tests: a small course in a scratch folder, and submissions that need no
// compiler. A submission's last line names the technique that a check would measure.
#pragma once

#include <optional>
#include <string>

#include "katas/workspace.hpp"
#include "report/report.hpp"
#include "sheets/roster.hpp"
#include "submissions/source.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {

class TestCourse {
 public:
  TestCourse() {
    workspace.root = scratch_.path() / "workspace";
    const auto subject = [](const Caller&) { return nqueens::Subject{}; };
    static const EntryPoint boards{.functions = {{.name = "boards"}}, .subject = subject};
    static const EntryPoint total{.functions = {{.name = "total"}}, .subject = subject};
    for (const Search search : {Search::scan, Search::sets, Search::bitmask})
      add_kata(std::string(name_of(search)), boards, search);
    add_kata("count", total, Requirement::kAnySearch);
  }

  // Different each time. A `kind` that names no technique stands for wrong answers.
  std::string solution(const std::string& kind) {
    return std::string("int ") + (kind == "count" ? "total" : "boards") + "(int n) { return " +
           std::to_string(++solutions_) + "; }\n// " + kind;
  }

  std::string stub(const std::string& kata) const { return read_file(workspace.kata(kata).stub()); }

  static std::string first_line(const std::string& kata) {
    return "// Grade this file with `./kata check " + kata + "`.\n";
  }

  static std::optional<Technique> technique_of(const File& file) {
    for (const Search search : {Search::scan, Search::sets, Search::bitmask}) {
      if (source_of(file).ends_with(name_of(search))) return Technique{search, false, true};
    }
    return std::nullopt;
  }

  fs::path write(const std::string& path, const std::string& content) const {
    write_file(scratch_.path() / path, content);
    return scratch_.path() / path;
  }

  File file(const std::string& path, const std::string& content) {
    return {.path = path,
            .stored = write("stored/" + std::to_string(++files_), content),
            .origin = path};
  }

  Roster list(const std::string& name, const std::string& text) const {
    return read_roster(write(name, text));
  }

  const fs::path& folder() const { return scratch_.path(); }

  Workspace workspace;

 private:
  void add_kata(const std::string& name, const EntryPoint& entry, Search search) {
    const int number = static_cast<int>(workspace.katas.size()) + 1;
    const Kata kata{
        .number = number,
        .name = name,
        .folder = workspace.root / "katas" / ("0" + std::to_string(number) + "-" + name),
        .entry = &entry,
        .requirement = Requirement{.least = search}};
    write_file(kata.stub(),
               first_line(name) + "int " + entry.telltale() + "(int n) { throw 0; }\n");
    workspace.katas.push_back(kata);
  }

  ScratchDir scratch_;
  int solutions_ = 0;
  int files_ = 0;
};

}  // namespace kata
