static inline int @name@_impl_lookup(uint16_t mine, uint16_t theirs) {
    /* Half a byte for each board, at its rank in base 3. */
    static const uint8_t table[] @name@_IMPL_FLASH = {
        @DATA@
    };
    unsigned bit, rank = 0;
    uint8_t pair;
    for (bit = 0400; bit; bit >>= 1) rank = 3 * rank + ((mine & bit) ? 1u : (theirs & bit) ? 2u : 0u);
    pair = @name@_impl_read(table + rank / 2);
    return rank % 2 ? pair >> 4 : pair & 15;
}
