#include "simulator/server/lenia_routes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "simulator/lenia/seed.hpp"
#include "simulator/lenia/tick.hpp"
#include "simulator/server/limits.hpp"
#include "support/error.hpp"

namespace canvas {
namespace {

constexpr auto binary = "application/octet-stream";

std::string bytes_of(std::span<const float> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

std::vector<float> values_of(const std::string& bytes) {
  if (bytes.empty() || bytes.size() % sizeof(float) != 0) {
    throw support::Error{"{} bytes are not a list of 32-bit floats", bytes.size()};
  }
  std::vector<float> values(bytes.size() / sizeof(float));
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

// The torus grows to a power of two that holds the seed.
Reply planted(const lenia::Seed& seed, const Request& request) {
  if (seed.width > limits::lenia_size) {
    throw support::Error{"{} is {} cells across, and the canvas takes {} at most", seed.name,
                         seed.width, limits::lenia_size};
  }
  const auto size = std::max(request.number("size", limits::lenia_size), smallest_size(seed));
  const auto world = place(seed, static_cast<int>(std::bit_ceil(static_cast<unsigned>(size))));
  return {binary, bytes_of(world.values())};
}

Reply seeds(const Request& /*request*/) {
  return {"text/plain", fmt::format("{}", fmt::join(lenia::seed_names(), "\n"))};
}

Reply seed(const Request& request) {
  return planted(lenia::seed_named(request.text("name")), request);
}

Reply read(const Request& request) {
  return planted(lenia::seed_from_csv(request.body, request.text("name")), request);
}

// What `read` has no room to say.
Reply describe(const Request& request) {
  const auto seed = lenia::seed_from_csv(request.body, request.text("name"));
  const nlohmann::json facts{{"rule", seed.rule_name}, {"width", seed.width}};
  return {"application/json", facts.dump()};
}

// To explain a frame, its values are followed by their potentials and by what they become.
Reply run(const Request& request) {
  const auto size = request.number("size", limits::lenia_size);
  const bool explains = request.text("explain") == "true";
  auto world = place(lenia::seed_named(request.text("rule")), size).with(values_of(request.body));
  return {binary, frames_for(request, [&](int steps) {
            world = steps == 0 ? world : tick(world);
            auto frame = bytes_of(world.values());
            if (explains) {
              frame += bytes_of(world.potentials().values()) + bytes_of(tick(world).values());
            }
            return frame;
          })};
}

}  // namespace

Routes lenia_routes() {
  return {{"GET /api/lenia/seeds", seeds},
          {"GET /api/lenia/seed", seed},
          {"POST /api/lenia/read", read},
          {"POST /api/lenia/describe", describe},
          {"POST /api/lenia/run", run}};
}

}  // namespace canvas
