#include "sweep.hpp"

namespace nqueens::counter {

void portable_sweep(Batch& from, std::size_t first, Descent descent, Batch& to) {
  std::size_t kept = first;
  std::size_t added = to.size;
  for (std::size_t i = first; i < from.size; ++i) {
    const Mask columns = from.columns[i];
    const Mask falling = from.falling[i];
    const Mask rising = from.rising[i];
    const Mask untried = from.untried[i];
    const Mask queen = untried & -untried;

    const Mask rest = untried ^ queen;
    from.columns[kept] = columns;
    from.falling[kept] = falling;
    from.rising[kept] = rising;
    from.untried[kept] = rest;
    kept += rest != 0 ? 1 : 0;

    const Mask next_columns = columns | queen;
    const Mask next_falling = (falling | queen) << descent.rows;
    const Mask next_rising = (rising | queen) >> descent.rows;
    const Mask free = descent.allowed & ~(next_columns | next_falling | next_rising);
    to.columns[added] = next_columns;
    to.falling[added] = next_falling;
    to.rising[added] = next_rising;
    to.untried[added] = free;
    added += free != 0 ? 1 : 0;
  }
  from.size = kept;
  to.size = added;
}

}  // namespace nqueens::counter
