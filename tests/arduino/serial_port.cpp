// Plays the sketch that SKETCH names on the host, with standard input and output as its serial port.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#define F(text) text

struct {
    void begin(long) {}
    int read() { return std::cin.get(); }
    void print(char character) { std::cout << character; }
    void println(const char *text) { std::cout << text << '\n'; }
} Serial;

static unsigned long micros() { return 1; }
static void randomSeed(unsigned long) {}
static long random(long limit) { return std::rand() % limit; }

#include SKETCH

int main() {
    setup();
    while (std::cin) loop();
}
