// Containers, strings and streams.
#include <iostream>
#include <map>
#include <sstream>
#include <string>

static unsigned bucket_of(const std::string &word, unsigned buckets) {
  unsigned hash = 7;
  for (char letter : word) hash = hash * 31 + static_cast<unsigned char>(letter);
  return hash % buckets;
}

int main(int argc, char **) {
  std::istringstream text("a rose is a rose is a flower by any other name");
  std::map<std::string, int> counts;
  for (std::string word; text >> word;) ++counts[word];
  for (const auto &[word, count] : counts) std::cout << word << ' ' << count << ' ' << bucket_of(word, 12 + argc) << '\n';
}
