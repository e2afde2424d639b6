// The template's jobs: fread into a small buffer, a byte-loop parser, and an output buffer.
#include <cstdio>
#include <string>
#include <vector>
static char input[1 << 16], output[1 << 16];
static size_t next, received, printed;

static inline int next_byte() {
    if (next == received) {
        next = 0;
        received = fread(input, 1, sizeof input, stdin);
        if (received == 0) return EOF;
    }
    return input[next++];
}

static inline long long read_number() {
    int byte = next_byte();
    while (byte != EOF && byte != '-' && (byte < '0' || byte > '9')) byte = next_byte();
    bool is_negative = byte == '-';
    if (is_negative) byte = next_byte();
    long long size = 0;
    for (; byte >= '0'; byte = next_byte()) size = 10 * size + (byte - '0');
    return is_negative ? -size : size;
}

static inline std::string read_word() {
    std::string word;
    int byte = next_byte();
    while (byte != EOF && byte <= ' ') byte = next_byte();
    for (; byte > ' '; byte = next_byte()) word += byte;
    return word;
}

static void flush() {
    fwrite(output, 1, printed, stdout);
    printed = 0;
}

static inline void print(long long number, char after) {
    if (printed + 24 > sizeof output) flush();
    char digits[20], *end = output + printed;
    if (number < 0) *end++ = '-';
    unsigned long long size = number < 0 ? -number : number;
    int count = 0;
    do digits[count++] = '0' + size % 10; while (size /= 10);
    while (count > 0) *end++ = digits[--count];
    *end++ = after;
    printed = end - output;
}

int main() {
    std::string job = read_word();
    long long count = read_number(), all = 0;
    if (job == "xor") {
        while (count--) all ^= read_number();
        print(all, '\n');
    } else if (job == "words") {
        for (; count > 0; count -= 2) {
            long long length = read_word().size();
            all ^= length + read_number();
        }
        print(all, '\n');
    } else if (job == "vector") {
        std::vector<long long> numbers(count);
        for (long long &number : numbers) number = read_number();
        while (count--) print(numbers[count], count > 0 ? ' ' : '\n');
    } else {
        while (count--) print(read_number() + 1, '\n');
    }
    flush();
}
