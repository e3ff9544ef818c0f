// Virtual calls, smart pointers and floats.
#include <iomanip>
#include <iostream>
#include <memory>
#include <vector>

struct Shape {
  virtual ~Shape() = default;
  virtual double area() const = 0;
};

struct Square : Shape {
  double side;
  explicit Square(double side) : side(side) {}
  double area() const override { return side * side; }
};

struct Frame : Shape {
  std::unique_ptr<Shape> outer, inner;
  Frame(double a, double b) : outer(new Square(a)), inner(new Square(b)) {}
  double area() const override { return outer->area() - inner->area(); }
};

int main(int argc, char **) {
  std::vector<std::unique_ptr<Shape>> shapes;
  for (int i = 1; i < 4 + argc; ++i) {
    if (i % 2) shapes.push_back(std::make_unique<Square>(i));
    else shapes.push_back(std::make_unique<Frame>(i + 2.5, i));
  }
  for (const auto &shape : shapes) std::cout << std::setprecision(5) << shape->area() << '\n';
}
