#pragma once

#include <cmath>
#include <string>
#include <string_view>

namespace kibitzer::render {

constexpr std::string_view kSvgFileStart =
    R"(<svg xmlns="http://www.w3.org/2000/svg" class="kibitzer-board" font-family="sans-serif")";

/// An SVG picture made of symbols that are defined elsewhere in the page. Later parts lie on top of earlier ones.
class Diagram {
 public:
  struct Point {
    double x = 0;
    double y = 0;
  };

  /// The frame reaches `margin` beyond the centre of every part.
  explicit Diagram(double margin) : margin_(margin) {}

  /// `attributes` is markup, and the only text here that is not escaped.
  void use(std::string_view symbol, Point centre, std::string_view attributes = "");
  void label(std::string_view words, Point centre, std::string_view attributes);

  double width() const { return high_.x - low_.x + 2 * margin_; }
  /// The middle of the frame's top edge, so far.
  Point top() const { return {(low_.x + high_.x) / 2, low_.y - margin_}; }
  std::string svg(std::string_view description) const;
  /// A file that needs no page: it holds the `<svg>` element of the symbols, and has plain colours, which every program
  /// for slides can show.
  std::string svgFile(std::string_view description, std::string_view symbols) const;

 private:
  std::string placeAt(Point centre);

  double margin_;
  Point low_{HUGE_VAL, HUGE_VAL};
  Point high_{-HUGE_VAL, -HUGE_VAL};
  std::string parts_;
};

}  // namespace kibitzer::render
