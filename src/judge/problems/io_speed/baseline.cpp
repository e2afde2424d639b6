// The template's two jobs: fread into a small buffer, a byte-loop parser, and an output buffer.
#include <cstdio>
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

static void flush() {
    fwrite(output, 1, printed, stdout);
    printed = 0;
}

static inline void print_line(long long number) {
    if (printed + 24 > sizeof output) flush();
    char digits[20], *end = output + printed;
    if (number < 0) *end++ = '-';
    unsigned long long size = number < 0 ? -number : number;
    int count = 0;
    do digits[count++] = '0' + size % 10; while (size /= 10);
    while (count > 0) *end++ = digits[--count];
    *end++ = '\n';
    printed = end - output;
}

int main() {
    bool is_xor = next_byte() == 'x';
    long long count = read_number(), all = 0;
    if (is_xor) {
        while (count--) all ^= read_number();
        print_line(all);
    } else {
        while (count--) print_line(read_number() + 1);
    }
    flush();
}
