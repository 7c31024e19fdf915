#include "edits/edits.hpp"

#include <gmock/gmock.h>

#include <random>

#include "syntax/test_support.hpp"

namespace kata {
namespace {

using syntax::Syntax;
using syntax::syntax_of;
using ::testing::HasSubstr;

std::string squeezed(const std::string& text) {
  return replace_all(replace_all(text, " ", ""), "\n", "");
}

// A slip is written «wrong¦right».
struct Slip {
  std::string wrong;
  std::string right;

  explicit Slip(const std::string& both) {
    const std::vector<std::string> parts = split(
        replace_all(replace_all(replace_all(both, "«", "\x01"), "¦", "\x01"), "»", "\x01") + ' ',
        '\x01');
    for (std::size_t at = 0; at < parts.size(); ++at) {
      if (at % 3 != 2) wrong += parts[at];
      if (at % 3 != 1) right += parts[at];
    }
  }

  std::string explanation_among(const std::vector<Edit>& edits) const {
    for (const Edit& edit : edits) {
      if (squeezed(with_replacements(wrong, edit.changes)) == squeezed(right))
        return edit.explanation;
    }
    return "no edit mends " + wrong;
  }
};

std::string explanation_of(const std::string& text) {
  const Slip slip(text);
  return slip.explanation_among(
      edits_for(syntax_of(slip.wrong), {.entry = "f", .crashes = true, .line = 1}));
}

std::string in_a_body(const std::string& body) {
  return explanation_of(
      "int g(int); void f(vector<int>& v, int n, int a, int b) { if (a == n) return; " + body +
      " }");
}

TEST(Edits, MendExpressions) {
  for (const auto& [body, words] : std::vector<std::pair<const char*, const char*>>{
           {"while (a «>¦>=» 0) --a;", "stops this loop one step early"},
           {"while (a «<=¦<» n) ++a;", "one step too far"},
           {"while (a < «n - 1¦n») ++a;", "one step early"},
           {"while («a >= 0 && b < n¦a < n && b >= 0») { a++; b--; }", "tests the wrong end"},
           {"for (char d = '1'; d «<¦<=» '9'; ++d) g(d);", "one step early"},
           {"for (int i = «0¦b»; i < n; ++i) g(i);", "must vary"},
           {"vector<vector<char>> m; if (a < m«¦[0]».size()) g(1);", "rows, not of columns"},
           {"string s = «\"....\"¦std::string(n, '.')»;", "fixed length"},
           {"int* p = new int[n](); delete«¦[]» p;", "needs `delete[]`"},
           {"scanf(\"%d\", «¦&»a);", "needs the address"},
           {"a «=+¦+=» g(b);", "overwrites"},
           {"v[a - b] = 1; g(v[a - b]); v[«b - a¦a - b»] = 0;", "here, but at"},
           {"map<int, bool> m; if («m.find(a) != m.end()¦m[a]») g(1);", "key is there"},
           {"reverse(v.begin(), v.end()« - 1¦»);", "off by one"},
           {"if (a «=¦==» b) g(1);", "assigns"},
           {"a «&¦&=» a - 1;", "throws it away"},
           {"while (a > 0«,¦ &&» b < n) --a;", "is ignored"},
           {"g(«a++¦a + 1»);", "gives the old value"},
           {"a = «1 << n - 1¦(1 << n) - 1»;", "wrong order"},
           {"g(«(a + b) % ¦»n);", "does not belong"},
           {"g(«a << 1 | b¦(a | b) << 1»);", "wrong order"},
           {"if (a «&&¦||» b «&&¦||» n) g(1);", "wrong way to join"},
           {"if («abs(a - b == n)¦abs(a - b) == n») g(1);", "closed in the wrong place"},
           {"v[a - b«¦ + n - 1»] = 1; g(v[a - b«¦ + n - 1»]);", "more than once"},
           {"if (v[«a¦b»]) g(1);", "wrong variable"},
           {"vector<int> w(«n¦2 * n»);", "too small"},
           {"string s(«'.', n¦n, '.'»);", "wrong way round"},
           {"b = ~a«¦ & ((1 << n) - 1)»; a ^= b;", "high bits"},
           {"while («¦a >= 0 && »v[a]) --a;", "in range"},
           {"if (abs(v[a] - b) == n«¦ || v[a] == b») g(1);", "case is missing"}})
    EXPECT_THAT(in_a_body(body), HasSubstr(words));
}

TEST(Edits, BlameAWrapBeforeItsParentheses) {
  const std::string text = "int f(int n, int a, int b) { return (a + b) % n; }";
  const std::vector<Edit> edits = edits_for(syntax_of(text), {.entry = "f"});
  const auto place_of = [&](std::string_view words) {
    return std::ranges::find_if(
        edits, [&](const Edit& edit) { return contains(edit.explanation, words); });
  };
  ASSERT_LT(place_of("wraps round"), place_of("wrong order"));
  EXPECT_THAT(with_replacements(text, place_of("wraps round")->changes),
              HasSubstr("return (a + b);"));
}

TEST(Edits, SortTheInput) {
  EXPECT_THAT(
      explanation_of("int f(vector<int>& v) { «¦std::sort(v.begin(), v.end());» return v[0]; }"),
      HasSubstr("sorted"));
}

TEST(Edits, MendStatements) {
  for (const auto& [body, words] : std::vector<std::pair<const char*, const char*>>{
           {"if (a)«;¦» g(1);", "stray semicolon"},
           {"if (a) «¦{» g(1); g(2); «¦}»", "no braces"},
           {"if (a) { g(1); «} g(2);¦g(2); }»", "belongs inside"},
           {"for (;;) { if (a) «break¦continue»; g(1); }", "leaves the loop"},
           {"if (b) { g(1); «¦return;» } g(2);", "runs too"},
           {"v.push_back(a); f(v, n, a, b); «¦v.pop_back();»", "still in force"},
           {"v[a] = 1; b |= a; f(v, n, a, b); «¦v[a] = 0; b ^= a;»", "several"},
           {"set<int> s; s.insert(a); f(v, n, a, b); s.«clear()¦erase(a)»;", "not the way to undo"},
           {"while (a) { v[a] = v[a] + 1; if (b) { a = a + 1; «¦v[a] = 0;» } }", "still in force"},
           {"while (!v.empty()) { b = v.back(); «¦v.pop_back();» g(b); }", "never taken off"},
           {"«¦const auto old_size = v.size();» for (; b < «v.size()¦old_size»; b++) "
            "v.push_back(1);",
            "moves on as it goes"},
           {"while (b) { g(b); «¦b &= b - 1;» }", "never changes it"},
           {"while (a > 0 && b < n) { g(b); «¦a--; b++;» }", "never changes it"},
           {"int i = a; while (i) --i; «¦i = a;» while (i < n) ++i;", "earlier code left"},
           {"for (int j = b - 1; j >= 0; j--) v[j]++; «¦for (int j = b + 1; j < n; j++) v[j]++;»",
            "one direction"}})
    EXPECT_THAT(in_a_body(body), HasSubstr(words));
}

TEST(Edits, MendDeclarations) {
  for (const auto& [file, words] : std::vector<std::pair<const char*, const char*>>{
           {"void g(vector<int>«¦&» v); void g(vector<int>«¦&» v) { v.push_back(1); }",
            "is a copy"},
           {"int total; void f(int n) { «¦total = 0;» total += n; }", "last call"},
           {"int f() { «static ¦»int total = 0; return ++total; }", "is static"},
           {"int f() { int total«¦ = 0»; return ++total; }", "before it has been given"},
           {"struct S { int size; void f(int n) { «int ¦»size = n; } };", "hides"},
           {"bool ok[8] = {true}; void f() { «¦for (auto& item : ok) item = true;» g(ok[1]); }",
            "only the first element"},
           {"void f(vector<string>& v) { const string«&¦» s = v[0]; v.push_back(s); }",
            "does not last"},
           {"void f() { «static ¦»vector<int> all; g(all); }", "is static"},
           {"struct P { int x, y; }; void f(P p) { g(p.«x¦y»); }", "wrong member"},
           {"struct P { int x; }; void f(P p) { P q{p.x«¦ + 1»}; }", "one too small"},
           {"int n; void f() { «int n;¦» g(n); }", "hides"},
           {"int found; void g(int n) { if (n) { «¦found++;» return; } }", "without adding"},
           {"void g(vector<vector<int> >& all, vector<int> one) { if (h()) «return;¦{ "
            "all.push_back(one); return; }» }",
            "without adding"},
           {"struct S { int n; void f(int n) { «¦this->»n = n; } };", "to itself"},
           {"int i; void f() { for («¦int »i = 0; i < 2; ++i) f(); }", "other code changes"},
           {"int f(int n) { int sum = 0; «¦sum += »f(n - 1); return sum; }", "thrown away"},
           {"bool f(int n) { if (n) return false; «¦return true;» }", "without returning"}})
    EXPECT_THAT(explanation_of(file), HasSubstr(words));
}

TEST(Edits, MendOneTokenThatDoesNotCompile) {
  for (const auto& [file, line, message] : std::vector<std::tuple<const char*, int, const char*>>{
           {"void f() {\n  g()«¦;»\n  g();\n}", 3, "expected ';' before 'g'"},
           {"void f() {\n  if (g(1)«¦)» return;\n}", 2, "expected ')' before 'return'"},
           {"void f() {\n  if (a) {\n    g();\n«¦}»  g();\n}", 5, "expected '}' at end of input"},
           {"void f(int board) {\n  g(«borad¦board»);\n}", 2, "'borad' was not declared"},
           {"class S {\n«Public¦public»:\n  int a;\n};", 2, "'Public' does not name a type"},
           {"void f(char c) {\n  c = «\"Q\"¦'Q'»;\n}", 2,
            "conversion from 'const char*' to 'char'"},
           {"void f(int a, int n) {\n  f(a + 1«¦, n»);\n}", 2, "too few arguments"}}) {
    const Slip slip(file);
    EXPECT_THAT(
        slip.explanation_among(edits_for_compile_error(syntax_of(slip.wrong), line, message)),
        ::testing::Not(HasSubstr("no edit")));
  }
}

TEST(Edits, NameNothingThatIsOutOfScope) {
  const Syntax syntax = syntax_of("void f(int a) { if (a) { int inner = 1; g(inner); } g(a); }");
  for (const Edit& edit : edits_for(syntax, {})) {
    const std::string text = with_replacements(syntax.text, edit.changes);
    EXPECT_GE(text.find("inner") + 1, text.find("int inner") + 1) << text;
  }
}

// Seeded. Words are dropped from a program, or doubled, with its brackets left to match.
TEST(Edits, OfAnyTextAreInOrderAndWithinIt) {
  const std::vector<std::string> words = split(
      "struct S { int n , m [ 9 ] ; bool f ( vector<int> & v , int r ) { auto g = [ & ] ( int c ) "
      "{ "
      "return v [ c ] == r ? 'Q' : ~ n ; } ; for ( int i = 0 ; i < n ; i ++ ) if ( ! g ( i ) ) "
      "continue ; else { v . push_back ( i ) ; f ( v , r + 1 ) ; } do n -- ; while ( n ) ; } } ;",
      ' ');
  std::mt19937 random(1);
  for (int round = 0; round < 150; ++round) {
    std::string text;
    for (const std::string& word : words) {
      const std::size_t times =
          is_one_of(word, "( ) [ ] { }") || random() % 12 != 0 ? 1 : random() % 2 * 2;
      for (std::size_t time = 0; time < times; ++time)
        text += word + (random() % 9 == 0 ? '\n' : ' ');
    }
    const Syntax syntax = syntax_of(text);
    for (const Edit& edit : edits_for(syntax, {.entry = "f", .crashes = true})) {
      std::size_t end = 0;
      for (const Replacement& change : edit.changes) {
        ASSERT_GE(change.offset, end) << text;
        end = change.offset + change.length;
      }
      ASSERT_LE(end, syntax.text.size()) << text;
    }
  }
}

}  // namespace
}  // namespace kata
