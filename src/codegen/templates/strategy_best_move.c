static inline int @name@_best_move(uint32_t mine, uint32_t theirs) {
    if (!@name@_impl_is_valid(mine, theirs) || @name@_is_game_over(mine, theirs)) return -1;
    return @name@_impl_nth(@name@_impl_hard_moves(mine, theirs), 0);
}
