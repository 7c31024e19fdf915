// For a standard library that lacks this header of libstdc++.
#include <chrono>
#include <complex>
#include <forward_list>
#include <fstream>
#include <prelude.hpp>
#include <random>
#include <ranges>
#include <regex>
#include <thread>
#include <valarray>
#include <variant>
