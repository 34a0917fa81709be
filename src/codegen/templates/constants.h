#include <stdint.h>

#define @NAME@_WIDTH @WIDTH@
#define @NAME@_HEIGHT @HEIGHT@
/* How many marks make a line. */
#define @NAME@_LINE @LINE@

/* A level is the percentage of its moves that are perfect, from 0 to 100. */
#define @NAME@_EASY 0
#define @NAME@_MEDIUM 50
#define @NAME@_HARD 100
/* One more level: it takes a win, or else blocks a threat, or else plays as easy does. */
#define @NAME@_CAREFUL 200
