// The part of the standard library that solutions use. Not all of <bits/stdc++.h>: even when it is
// precompiled, g++ instantiates the templates of <regex>, <filesystem> and the like anew for every
// solution, which doubles the time to compile one. A file that needs more is compiled again.
#ifndef NQUEENS_KATA_PRELUDE  // Not `#pragma once`, of which g++ warns when it precompiles.
#define NQUEENS_KATA_PRELUDE

#include "adapter.hpp"
// The adapter must come first.

// For the same reason, <cmath> comes without Bessel's functions and their like.
#if defined(NQUEENS_KATA_HOSTED) && defined(__GLIBCXX__) && !defined(_GLIBCXX_BITS_SPECFUN_H)
#define _GLIBCXX_BITS_SPECFUN_H
#include <cmath>
#undef _GLIBCXX_BITS_SPECFUN_H
#define NQUEENS_KATA_LEFT_OUT <bits/specfun.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#ifdef NQUEENS_KATA_HOSTED
#define NQUEENS_KATA_TEMPLATE extern template
#include "containers.hpp"
#include "eager_library.hpp"
#endif

#ifdef NQUEENS_KATA_RAPIDCHECK
#include "given_solver.hpp"
#endif

#endif
