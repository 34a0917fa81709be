/* More data in flash than a 16-bit address reaches, as a sketch with pictures or sounds has. */
#include <avr/pgmspace.h>

const char first[30000] PROGMEM = {1}, second[30000] PROGMEM = {2}, third[30000] PROGMEM = {3};
