// kata-judge: one check, from a request to its report. kata-judge-more is the same, linked with the
// suites of the other problems.
#include "judge/judge.hpp"
#include "judge/serve.hpp"

int main(int argc, char** argv) { return kata::serve(argc, argv, kata::judge); }
