#include "draw/svg.hpp"

#include "board/formatted.hpp"
#include "formats/text_buffer.hpp"

namespace nqueens::draw {
namespace {

std::string text_of(Point point) { return formatted("{:.6g} {:.6g}", point.x, point.y); }

std::string line_text(Point from, Point to) {
  if (from.y == to.y) return formatted("H{:.6g}", to.x);
  if (from.x == to.x) return formatted("V{:.6g}", to.y);
  return "L" + text_of(to);
}

std::string element_of(const Shape& shape) {
  const std::string paint = shape.pen == 0
                                ? formatted(R"(fill="#{:06x}")", shape.colour)
                                : formatted(R"(fill="none" stroke="#{:06x}" stroke-width="{:.4g}")",
                                            shape.colour, shape.pen);
  return formatted("<path {} d=\"{}\"/>\n", paint, svg_path_data(shape.path));
}

// Slide programs know `xlink:href` better than the newer `href`.
std::string element_of(const Stamp& stamp) {
  return formatted("<use xlink:href=\"#{}\" transform=\"translate({}) scale({:.6g})\"/>\n",
                   stamp.figure, text_of(stamp.origin), stamp.scale);
}

}  // namespace

std::string svg_path_data(const Path& path) {
  std::string data;
  Point pen;
  for (const auto& [verb, end, first_control, second_control] : path.segments()) {
    switch (verb) {
      case Path::Verb::move:
        data += "M" + text_of(end);
        break;
      case Path::Verb::line:
        data += line_text(pen, end);
        break;
      case Path::Verb::curve:
        data += "C" + text_of(first_control) + " " + text_of(second_control) + " " + text_of(end);
        break;
    }
    pen = end;
  }
  return data;
}

void write_svg(const Picture& picture, const Sink& sink) {
  formats::TextBuffer text(sink);
  text << formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
      R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(stroke-linecap="round" stroke-linejoin="round">)",
      picture.width, picture.height);
  text << "\n<title>" << picture.title << "</title>\n<defs>\n";
  for (const auto& [name, shapes] : picture.figures) {
    text << "<g id=\"" << name << "\">\n";
    for (const Shape& shape : shapes) text << element_of(shape);
    text << "</g>\n";
  }
  text << "</defs>\n";
  for (const auto& item : picture.items) {
    text << std::visit([](const auto& drawn) { return element_of(drawn); }, item);
  }
  text << "</svg>\n";
  text.flush();
}

}  // namespace nqueens::draw
