#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "files/files.hpp"
#include "intake/declarations.hpp"
#include "intake/encoding.hpp"
#include "intake/refusal.hpp"
#include "intake/unit.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using ::testing::ElementsAre;

Source source_of(std::string_view text) {
  const ScratchDir scratch;
  write_file(scratch.path() / "a.cpp", text);
  return read_source(scratch.path() / "a.cpp");
}

std::vector<std::string> texts_of(const std::vector<Token>& tokens) {
  std::vector<std::string> texts(tokens.size());
  std::transform(tokens.begin(), tokens.end(), texts.begin(),
                 [](const Token& t) { return t.text; });
  return texts;
}

TEST(Lexer, SeesThroughCommentsAndLiterals) {
  EXPECT_THAT(texts_of(lex("a /* { */ \"//\\\"\" // x \\\n y\n 1'000 R\"z()\")z\" ::")),
              ElementsAre("a", "\"//\\\"\"", "1'000", "R\"z()\")z\"", "::"));
}

// Inverse: tokens come back whole and on their lines, whatever is written between them.
RC_GTEST_PROP(Lexer, FindsEachTokenWhereItWasWritten, ()) {
  const auto tokens = *rc::gen::container<std::vector<std::string>>(
      rc::gen::element<std::string>("a_1", "R", "1'000", "::", ":", "{", "/", "*", "♛", "'\\''",
                                    "'\"'", "\"/* \\\\\"", "u8R\"x(\n)\")x\""));
  std::string text;
  std::vector<int> lines;
  for (const std::string& token : tokens) {
    lines.push_back(1 + std::count(text.begin(), text.end(), '\n'));
    text +=
        token + *rc::gen::element<std::string>(" ", "\n", " /*/ \"\n*/", " // ' \\\n x\n", " \\\n");
  }
  const std::vector<Token> found = lex(text);
  RC_ASSERT(texts_of(found) == tokens);
  RC_ASSERT(std::ranges::equal(found, lines, {}, &Token::line));
}

// Model: a file is written from a list of declarations, each amid things that only look like one.
RC_GTEST_PROP(Outline, FindsEachFunctionInItsScope, ()) {
  const auto decoy =
      rc::gen::element<std::string>("", "int x = f(1);", "enum class E { a };", "/* } int f( */",
                                    "struct N { struct M { int f(); }; };", "char c = '{';");
  std::string text;
  std::vector<std::string> written;
  for (int left = *rc::gen::inRange(0, 8); left > 0; --left) {
    const std::string name = "g" + std::to_string(left);
    const auto [head, tail, scope] =
        *rc::gen::element<std::tuple<std::string, std::string, std::string>>(
            std::tuple{"", "", " free"}, std::tuple{"extern \"C\" {", "}", " free"},
            std::tuple{"namespace a::b {", "}", "a::b free"},
            std::tuple{"class C {", "};", " private C"},
            std::tuple{"namespace a { class D final : public B { public:", "}; }", "a public D"});
    const auto body = *rc::gen::element<std::string>(";", "{}", "{ int y(2); if (y) { h(); } }");
    text += head + *decoy + " std::vector<int>& " + name + "(int n)" + body + tail + '\n';
    written.push_back(name + ' ' + std::to_string(written.size() + 1) + ' ' + scope);
  }
  const Outline outline = outline_of(source_of(text));
  std::vector<std::string> found;
  for (const Declaration& function : outline.functions) {
    const std::string access = function.is_public ? " public " : " private ";
    found.push_back(function.name + ' ' + std::to_string(function.line.value_or(0)) + ' ' +
                    join(function.namespaces, "::") +
                    (function.owner ? access + function.owner->name : " free"));
  }
  RC_ASSERT(found == written);
  RC_ASSERT(!outline.unclosed_brace_line);
}

TEST(Encoding, GivesPlainLineEndsAndNoPadding) {
  EXPECT_EQ(decode(std::string("a\r\nb\rc\r\r\n\x1A\0\0", 12)), "a\nb\nc\n");
  EXPECT_THROW(decode(std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)), Refusal);
}

TEST(Source, KeepsANoBreakSpaceInsideALiteral) {
  EXPECT_EQ(source_of("int\u00A0a = *\"\u00A0\";").files[0].text, "int a = *\"\u00A0\";");
}

TEST(Source, ReadsNoHeaderOutsideItsRoot) {
  const ScratchDir scratch;
  write_file(scratch.path() / "other.h", "int secret;");
  write_file(scratch.path() / "mine/a.cpp", "#include \"../other.h\"");
  EXPECT_TRUE(read_source(scratch.path() / "mine/a.cpp").mentions("secret"));
  EXPECT_FALSE(
      read_source(scratch.path() / "mine/a.cpp", scratch.path() / "mine").mentions("secret"));
}

TEST(Outline, TellsDeclarationsFromCalls) {
  const Outline outline =
      outline_of(source_of("namespace a::b { class C { int f(); public:\n"
                           "int g() { return h(1); } }; } int x = i(2);"));
  ASSERT_EQ(outline.functions.size(), 2);
  EXPECT_FALSE(outline.functions[0].is_public);
  EXPECT_EQ(outline.functions[1].name, "g");
  EXPECT_EQ(outline.functions[1].line, 2);
  EXPECT_THAT(outline.functions[1].namespaces, ElementsAre("a", "b"));
}

TEST(Source, StraightensTheQuotesOfWindows1252) {
  EXPECT_EQ(source_of("f(\x91Q\x92, \x93.\x94, 2 \x96 1);").files[0].text, "f('Q', \".\", 2 - 1);");
}

TEST(Outline, RefusesNestingPastItsLimits) {
  const auto repeated = [](const std::string& text, int times) {
    return join(std::vector(times, text), "");
  };
  EXPECT_NO_THROW(outline_of(source_of(repeated("namespace a {", 32) + repeated("{", 224))));
  EXPECT_THROW(outline_of(source_of(repeated("namespace a {", 33))), Refusal);
  EXPECT_THROW(outline_of(source_of("namespace a" + repeated("::a", 32) + '{')), Refusal);
  EXPECT_THROW(outline_of(source_of(repeated("{", 257))), Refusal);
  EXPECT_THROW(outline_of(source_of("struct " + repeated("a", 1025) + '{')), Refusal);
  EXPECT_THROW(source_of(repeated("#if 1\n", 257)), Refusal);
}

TEST(Outline, TellsAnEmptyBodyFromAFullOne) {
  EXPECT_TRUE(has_empty_body(source_of("struct S { int f(int); }; int S::f(int) { /**/ }"), "f"));
  EXPECT_FALSE(has_empty_body(source_of("int g() {} int f(int n) { g(); }"), "f"));
  EXPECT_FALSE(has_empty_body(source_of("int f(int);"), "f"));
}

RC_GTEST_PROP(Intake, TakesOrRefusesAnyJumbleAndKeepsItsLines, ()) {
  const auto piece = rc::gen::element<std::string>(
      "class", "namespace", "extern", "Solution", "solveNQueens", "{", "}", "(", ")", ":",
      "::", ";", "\n", " ", "#", "#if 0", "#endif", "#include", "#define", "#line", "\"", "'",
      "R\"", "/*", "//", "\\", "\xA0", "<");
  const std::string text = join(*rc::gen::container<std::vector<std::string>>(piece), "");
  const Source source = source_of(text);
  RC_ASSERT(std::count(source.files[0].text.begin(), source.files[0].text.end(), '\n') ==
            std::count(text.begin(), text.end(), '\n'));
  try {
    RC_ASSERT(contains(unit_text(source, *find_entry_point("solveNQueens"), {}, Dialect::prelude),
                       "solveNQueens"));
  } catch (const Refusal& refusal) {
    RC_ASSERT(contains(refusal.what(), "Expected"));
  }
}

}  // namespace
}  // namespace kata
