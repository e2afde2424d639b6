/* {{NAME}} */
#include <stdio.h>

int main(void) {
    /* An example to replace: each case is a count and that many numbers; print their sum. */
    int cases, count;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && scanf("%d", &count) == 1) {
        long long sum = 0, number;
        while (count-- > 0 && scanf("%lld", &number) == 1) sum += number;
        printf("%lld\n", sum);
    }
    return 0;
}
