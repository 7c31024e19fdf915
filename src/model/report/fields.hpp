// A report's fields, for a JSON document that holds reports. Slow to compile; most want json.hpp.
#pragma once

#include "report/report.hpp"
#include "text/json_fields.hpp"

namespace nqueens_kata_harness {

void fields(auto& visit, Values& values) {
  visit("numbers", values.numbers);
  visit("board", values.texts);
  visit("lengths", values.lengths);
}

}  // namespace nqueens_kata_harness

namespace kata {

void fields(auto& visit, CheckResult& check) {
  visit("id", check.id);
  visit("status", check.status);
  visit("message", check.message);
  visit("n", check.n);
  visit("line", check.line);
  visit("detail", check.detail);
}

void fields(auto& visit, Work& work) {
  visit("n", work.n);
  visit("queens_placed", work.queens_placed);
  visit("squares_tested", work.squares_tested);
  visit("hottest_line_runs", work.hottest_line_runs);
}

void fields(auto& visit, Technique& technique) {
  visit("search", technique.search);
  visit("symmetry", technique.symmetry);
  visit("recursive", technique.recursive);
  visit("evidence", technique.evidence);
  visit("work", technique.work);
}

void fields(auto& visit, Mistake& mistake) {
  visit("id", mistake.id);
  visit("explanation", mistake.explanation);
}

void fields(auto& visit, Reproduction& reproduction) {
  visit("function", reproduction.function);
  visit("earlier", reproduction.earlier);
  fields(visit, reproduction.arguments);
  visit("before", reproduction.before);
}

void fields(auto& visit, Form& form) {
  visit("kind", form.kind);
  visit("function", form.function);
  visit("input", form.input);
  visit("version", form.version);
}

void fields(auto& visit, Interpretation& interpretation) {
  visit("sentence", interpretation.sentence);
  visit("piece", interpretation.piece);
}

void fields(auto& visit, Suspect& suspect) {
  visit("line", suspect.line);
  visit("explanation", suspect.explanation);
  visit("evidence", suspect.evidence);
  visit("context", suspect.context);
}

void fields(auto& visit, Fix& fix) {
  visit("lines", fix.lines);
  visit("source", fix.source);
  visit("diff", fix.diff);
}

void fields(auto& visit, SizeMerit& size) {
  visit("n", size.n);
  visit("share", size.share);
  visit("only_at_first", size.only_at_first);
}

void fields(auto& visit, TechniqueMerit& technique) {
  visit("search", technique.search);
  visit("is_accepted", technique.is_accepted);
  visit("walks_the_tree", technique.walks_the_tree);
}

void fields(auto& visit, RuleMerit& rule) {
  visit("id", rule.id);
  visit("holds", rule.holds);
}

void fields(auto& visit, TrialsMerit& trials) {
  visit("right", trials.right);
  visit("count", trials.count);
  visit("share", trials.share);
  visit("only_at_first", trials.only_at_first);
}

void fields(auto& visit, Merit& merit) {
  visit("is_an_attempt", merit.is_an_attempt);
  visit("sizes", merit.sizes);
  visit("technique", merit.technique);
  visit("rules", merit.rules);
  visit("trials", merit.trials);
}

void fields(auto& visit, ProvedSlips& slips) {
  visit("count", slips.count);
  visit("mended", slips.mended);
  visit("diff", slips.diff);
}

void fields(auto& visit, Report& report) {
  visit("kata", report.kata);
  visit("file", report.file);
  visit("seed", report.seed);
  visit("verdict", report.verdict);
  visit("score", report.score);
  visit("max_score", report.max_score);
  visit("technique", report.technique);
  visit("checks", report.checks);
  visit("notes", report.notes);
  visit("mistake", report.mistake);
  visit("reproduction", report.reproduction);
  visit("earns_credit", report.earns_credit);
  visit("compiler", report.compiler);
  visit("source_fingerprint", report.source_fingerprint);
  visit("form", report.form);
  visit("interpretation", report.interpretation);
  visit("output", report.output);
  visit("raw", report.raw);
  visit("suspect", report.suspect);
  visit("fix", report.fix);
  visit("merit", report.merit);
  visit("slips", report.slips);
  visit("arithmetic", report.arithmetic);
}

void fields(auto& visit, Run& run) {
  visit("report", run.report);
  visit("has_answer", run.has_answer);
  visit("boards", run.answer.boards);
  visit("count", run.answer.count);
  visit("objection", run.objection);
  visit("arguments", run.arguments);
  visit("result", run.result);
  visit("expected", run.expected);
}

constexpr Verdict last_of(Verdict) { return Verdict::grader_error; }
constexpr Status last_of(Status) { return Status::skipped; }
constexpr Form::Kind last_of(Form::Kind) { return Form::Kind::program; }
constexpr Form::Input last_of(Form::Input) { return Form::Input::n_without_argument; }
constexpr Search last_of(Search) { return Search::unclear; }

}  // namespace kata
