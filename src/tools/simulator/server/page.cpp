#include "simulator/server/page.hpp"

#include <map>
#include <string>

#include "simulator/server/lenia_routes.hpp"
#include "simulator/server/life_routes.hpp"

namespace canvas {
namespace {

std::string type_of(std::string_view name) {
  const std::map<std::string_view, std::string> types{{".html", "text/html"},
                                                      {".css", "text/css"},
                                                      {".js", "text/javascript"},
                                                      {".svg", "image/svg+xml"}};
  return types.at(name.substr(name.rfind('.'))) + "; charset=utf-8";
}

}  // namespace

Routes page_routes(const plane::Pattern& opening) {
  auto routes = life_routes(opening);
  routes.merge(lenia_routes());
  for (const auto& file : page_files()) {
    routes["GET /" + std::string{file.first}] = [file](const Request&) {
      return Reply{type_of(file.first), std::string{file.second}};
    };
  }
  routes["GET /"] = routes.at("GET /index.html");
  return routes;
}

}  // namespace canvas
