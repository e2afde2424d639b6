# {{NAME}}
import sys

numbers = map(int, sys.stdin.buffer.read().split())
# An example to replace: each case is a count and that many numbers; print their sum.
for _case in range(next(numbers)):
    count = next(numbers)
    print(sum(next(numbers) for _ in range(count)))
