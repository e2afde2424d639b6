/* City of Egocentrics (UVa 11620), in ANSI C.
 *
 * Task: in an N x N grid, list the cells whose row (H), column (V), diagonal (D) or
 * antidiagonal (A) adds up to the same amount on both sides of the cell.
 *
 * Idea: give every line a balance that starts as the line's total, and take off twice each
 * value that we walk past. On reaching a cell, the balance is what lies after it, minus what
 * lies before it, plus the cell itself; so the cell is a centre exactly when the balance
 * equals its value. Reading order walks along all lines at once.
 *
 * Complexity: O(N^2) a city.
 * Limits: N from 0 to 2,000, values from -1,000,000 to 1,000,000; so every sum fits an int.
 * Status: matches the sample and a brute force on seeded cases; not tried on the live judge.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 2000, MAX_VALUE = 1000000, MAX_CASES = 100000000 };
enum { LONGEST_NUMBER = 64, BUFFER_SIZE = 1 << 16 };

static int cells[MAX_SIZE * MAX_SIZE];
static int rows[MAX_SIZE], columns[MAX_SIZE], diagonals[2 * MAX_SIZE], antidiagonals[2 * MAX_SIZE];
/* Each row and column number as text, padded so that one move copies it. */
static struct { char text[7], length; } labels[MAX_SIZE];
static unsigned char input[BUFFER_SIZE + 32], *cursor = input, *end = input;
static char output[BUFFER_SIZE], *printed = output;

static void flush(void) {
	fwrite(output, 1, printed - output, stdout);
	printed = output;
}

static void fail(const char *message) {
	flush();
	fprintf(stderr, "egocentrics: %s\n", message);
	exit(1);
}

/* Reads on, keeping the text from `next`. Zero bytes end the text, and so every number. */
static unsigned char *refill(const unsigned char *next) {
	size_t kept = end - next;
	memmove(input, next, kept);
	end = input + kept + fread(input + kept, 1, BUFFER_SIZE - kept, stdin);
	end[0] = end[1] = '\0';
	return input;
}

/* Whether a long run of digits is only zeros before its last nine, and so has not overflowed. */
static int is_padded(const unsigned char *digits, const unsigned char *after) {
	if (after > digits + LONGEST_NUMBER) return 0;
	while (*digits == '0') digits++;
	return after <= digits + 9;
}

/* Reads `count` numbers, and returns whether they all came, each within `max` of zero. */
static int read_numbers(int *numbers, int count, unsigned max) {
	unsigned char *next = cursor, *digits;
	int *last = numbers + count;
	int sign = 0; /* This is 1 or -1 only between a sign and its digits. */
	for (; numbers < last; next++) {
		unsigned value = 0, digit;
		if (next + LONGEST_NUMBER >= end && !feof(stdin) && !ferror(stdin)) next = refill(next);
		for (digits = next; (digit = *next - '0') <= 9; next++) value = 10 * value + digit;
		if (next > digits) {
			if (*next > ' ' || value > max) return 0;
			if (next > digits + 9 && !is_padded(digits, next)) return 0;
			*numbers++ = sign < 0 ? -(int)value : (int)value;
			sign = 0;
		} else if (sign != 0 || next >= end) {
			return 0;
		} else if (*next == '-' || *next == '+') {
			sign = *next == '-' ? -1 : 1;
		} else if (*next > ' ') {
			return 0;
		}
	}
	cursor = next;
	return 1;
}

static void print_centre(int row, int column) {
	char *text = printed + labels[row].length;
	memcpy(printed, &labels[row], sizeof *labels);
	*text++ = ' ';
	memcpy(text, &labels[column], sizeof *labels);
	text += labels[column].length;
	*text++ = '\n';
	printed = text;
	if (printed > output + BUFFER_SIZE - 64) flush();
}

/* Prints the centres in one direction. The balance for a row's first cell is `lines[slope * row]`,
 * and those for its other cells follow that one. */
static void print_centres(char letter, int size, int *lines, int slope) {
	int row, column;
	*printed++ = letter;
	*printed++ = '\n';
	for (row = 0; row < size; row++) {
		int *values = cells + row * size, *balances = lines + slope * row, balance = *balances;
		if (letter == 'H') { /* All of the row lies on one line. */
			for (column = 0; column < size; balance -= 2 * values[column++])
				if (balance == values[column]) print_centre(row, column);
		} else {
			for (column = 0; column < size; column++) {
				int value = values[column];
				balance = balances[column];
				balances[column] = balance - 2 * value;
				if (balance == value) print_centre(row, column);
			}
		}
	}
	if (printed > output + BUFFER_SIZE - 64) flush();
}

int main(void) {
	int cases, size, row, column;
	for (row = 0; row < MAX_SIZE; row++) labels[row].length = sprintf(labels[row].text, "%d", row);
	if (memcmp(refill(input), "\357\273\277", 3) == 0) cursor += 3; /* Skips a byte-order mark. */
	if (!read_numbers(&cases, 1, MAX_CASES) || cases < 0) fail("expected the number of cases");
	while (cases-- > 0) {
		if (!read_numbers(&size, 1, MAX_SIZE) || size < 0) fail("expected a size from 0 to 2000");
		if (!read_numbers(cells, size * size, MAX_VALUE))
			fail("expected a value from -1000000 to 1000000");
		memset(columns, 0, size * sizeof(int));
		memset(diagonals, 0, 2 * size * sizeof(int));
		memset(antidiagonals, 0, 2 * size * sizeof(int));
		for (row = 0; row < size; row++) {
			int total = 0;
			for (column = 0; column < size; column++) {
				int value = cells[row * size + column];
				total += value;
				columns[column] += value;
				diagonals[size - row + column] += value;
				antidiagonals[row + column] += value;
			}
			rows[row] = total;
		}
		print_centres('H', size, rows, 1);
		print_centres('V', size, columns, 0);
		print_centres('D', size, diagonals + size, -1);
		print_centres('A', size, antidiagonals, 1);
	}
	flush();
	if (fflush(stdout) != 0 || ferror(stdout)) fail("cannot write");
	return 0;
}
