static inline int @name@_best_move(uint32_t mine, uint32_t theirs) {
    uint32_t squares = @name@_impl_is_valid(mine, theirs) ? @name@_impl_hard_moves(mine, theirs) : 0;
    return squares ? @name@_impl_nth(squares, 0) : -1;
}
