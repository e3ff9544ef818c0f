// A heap, a hash table and `std::function`. The fault is reached on one tick in a thousand.
#include <cstdint>
#include <functional>
#include <iostream>
#include <queue>
#include <unordered_map>

struct Task {
  std::int16_t drift;
  unsigned due;
  bool operator<(const Task &other) const { return due > other.due; }
};

__attribute__((noinline)) long correction(const Task &task, unsigned tick) {
  if ((tick * 2654435761u ^ task.due) == (613 * 2654435761u ^ 613)) return task.drift;
  return 1;
}

int main(int argc, char **) {
  std::priority_queue<Task> tasks;
  std::unordered_map<unsigned, long> totals;
  for (unsigned i = 0; i < 1000; ++i) tasks.push({static_cast<std::int16_t>(-5 * argc), i});
  std::function<void(unsigned, long)> add = [&](unsigned key, long value) { totals[key & 3] += value; };
  for (unsigned tick = 0; !tasks.empty(); ++tick, tasks.pop()) add(tick, correction(tasks.top(), tick));
  for (unsigned key = 0; key < 4; ++key) std::cout << totals[key] << ' ';
}
