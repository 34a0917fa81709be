/* Every player of the library. One that a sketch does not call takes no flash. */
#include "ttt_3x3.h"
#include "ttt_4x4.h"
#include "ttt_5x5.h"
#include "ttt_vanishing.h"
