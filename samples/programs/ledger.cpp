// Exceptions that carry a value.
#include <iostream>
#include <stdexcept>
#include <vector>

struct Overdrawn : std::runtime_error {
  long missing;
  explicit Overdrawn(long missing) : std::runtime_error("overdrawn"), missing(missing) {}
};

static long withdraw(long balance, long amount) {
  if (amount > balance) throw Overdrawn(balance - amount);
  return balance - amount;
}

int main(int argc, char **) {
  std::vector<long> amounts{30, 45, 900, 10, 77};
  long balance = 99 + argc;
  for (long amount : amounts) {
    try {
      balance = withdraw(balance, amount);
    } catch (const Overdrawn &error) {
      std::cout << error.what() << ", in instalments of " << error.missing / (argc + 2) << "\n";
    }
  }
  std::cout << balance << std::endl;
}
