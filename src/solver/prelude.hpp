// What a judge site puts before a solution.
#ifndef NQUEENS_KATA_PRELUDE  // Not `#pragma once`, of which g++ warns when it precompiles.
#define NQUEENS_KATA_PRELUDE

#include "adapter.hpp"

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif

#ifdef NQUEENS_KATA_HOSTED
#define NQUEENS_KATA_TEMPLATE extern template
#include "containers.hpp"
#endif

#endif
