// portable_sweep, eight boards at a time. Only the functions marked AVX2 are compiled for it, so
// the program still runs on any x86-64 processor.
#include "sweep.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <bit>
#include <cstring>

#define AVX2 __attribute__((target("avx2,popcnt")))

namespace nqueens::counter {
namespace {

// GCC's and clang's vector type: each operator acts on every lane.
using Masks = Mask __attribute__((vector_size(kLanes * sizeof(Mask))));

struct Boards {
  Masks columns;
  Masks falling;
  Masks rising;
  Masks untried;
};

// For each set of lanes, as bits: the shuffle that moves those lanes to the front.
alignas(Masks) constexpr auto kPackings = [] {
  std::array<std::array<Mask, kLanes>, 1U << kLanes> packings{};
  for (unsigned lanes = 0; lanes < packings.size(); ++lanes) {
    std::size_t packed = 0;
    for (Mask lane = 0; lane < kLanes; ++lane) {
      if ((lanes >> lane & 1) != 0) packings[lanes][packed++] = lane;
    }
  }
  return packings;
}();

AVX2 Masks load(const Mask& first) {
  Masks masks;
  std::memcpy(&masks, &first, sizeof masks);
  return masks;
}

AVX2 void store_packed(Mask& first, Masks masks, Masks packing) {
  const __m256i packed = _mm256_permutevar8x32_epi32(__m256i(masks), __m256i(packing));
  std::memcpy(&first, &packed, sizeof packed);
}

// Writes, from index `end` on, the boards that have a square to try. Returns the new end.
AVX2 inline std::size_t append_live(Batch& batch, std::size_t end, const Boards& boards) {
  const unsigned live = _mm256_movemask_ps(__m256(boards.untried != 0));
  const Masks packing = load(kPackings[live][0]);
  store_packed(batch.columns[end], boards.columns, packing);
  store_packed(batch.falling[end], boards.falling, packing);
  store_packed(batch.rising[end], boards.rising, packing);
  store_packed(batch.untried[end], boards.untried, packing);
  return end + std::popcount(live);
}

AVX2 void avx2_sweep(Batch& from, std::size_t first, Descent descent, Batch& to) {
  const std::size_t size = from.size;
  // The last vector may be part empty. Its spare lanes get no queen, and so no children.
  std::memset(&from.untried[size], 0, sizeof(Masks));
  const Masks rows = Masks{} + descent.rows;
  std::size_t kept = first;
  std::size_t added = to.size;
  for (std::size_t i = first; i < size; i += kLanes) {
    const Masks columns = load(from.columns[i]);
    const Masks falling = load(from.falling[i]);
    const Masks rising = load(from.rising[i]);
    const Masks untried = load(from.untried[i]);
    const Masks queen = untried & -untried;

    kept = append_live(from, kept, {columns, falling, rising, untried ^ queen});

    Boards next{columns | queen, (falling | queen) << rows, (rising | queen) >> rows};
    const Masks free = descent.allowed & ~(next.columns | next.falling | next.rising);
    next.untried = free & Masks(queen != 0);
    added = append_live(to, added, next);
  }
  from.size = kept;
  to.size = added;
}

}  // namespace

Sweep vector_sweep() { return __builtin_cpu_supports("avx2") ? avx2_sweep : nullptr; }

}  // namespace nqueens::counter

#else

nqueens::counter::Sweep nqueens::counter::vector_sweep() { return nullptr; }

#endif
