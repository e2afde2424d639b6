// {{NAME}}
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // An example to replace: each case is a count and that many numbers; print their sum.
    int cases = 0;
    std::cin >> cases;
    while (cases-- > 0) {
        int count = 0;
        std::cin >> count;
        long long sum = 0, number;
        while (count-- > 0 && std::cin >> number) sum += number;
        std::cout << sum << '\n';
    }
}
