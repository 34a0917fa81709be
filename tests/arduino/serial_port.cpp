// Plays the sketch that SKETCH names on the host, with standard input and output as its serial port.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#define F(text) text

struct {
    // As over USB, the port takes a while to open, and drops what is written before.
    int polls;
    void begin(long) {}
    explicit operator bool() { return ++polls > 2; }
    std::ostream &out() {
        if (polls <= 2) std::abort();
        return std::cout;
    }
    int read() { return std::cin.get(); }
    void print(char character) { out() << character; }
    void println(const char *text) { out() << text << '\n'; }
    void print(const char *text) { out() << text; }
    void flush() {}
} Serial;

inline unsigned long micros() { return 1; }
inline void randomSeed(unsigned long) {}
static long random(long limit) { return std::rand() % limit; }

#include SKETCH

int main() {
    setup();
    while (std::cin.peek() != EOF) loop();
}
