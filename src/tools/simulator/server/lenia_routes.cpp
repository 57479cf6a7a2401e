#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "simulator/lenia/seed.hpp"
#include "simulator/lenia/tick.hpp"
#include "simulator/server/server.hpp"
#include "support/error.hpp"
#include "support/json.hpp"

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

int size_in(const Request& request) {
  return number_in(request, "size", limits::lenia_size);
}

// The torus grows to a power of two that holds the seed.
lenia::World planted(const lenia::Seed& seed, int wanted_size) {
  if (seed.width > limits::lenia_size) {
    throw support::Error{"{} is {} cells across, and the canvas takes {} at most", seed.name,
                         seed.width, limits::lenia_size};
  }
  const auto size = std::max(wanted_size, smallest_size(seed));
  return place(seed, static_cast<int>(std::bit_ceil(static_cast<unsigned>(size))));
}

Reply seeds(const Request& /*request*/) {
  return {"text/plain", fmt::format("{}", fmt::join(lenia::seed_names(), "\n"))};
}

Reply seed(const Request& request) {
  const auto world = planted(lenia::seed_named(request.text("name")), size_in(request));
  return {binary, bytes_of(world.values())};
}

// A file as wide as a torus keeps that size, since its creature may lie across the edge.
Reply read_world(const Request& request) {
  const auto seed = lenia::seed_from_csv(request.body, request.text("name"));
  const bool is_a_torus =
      seed.width >= 64 && std::has_single_bit(static_cast<unsigned>(seed.width));
  const auto world = planted(seed, is_a_torus ? seed.width : size_in(request));
  const std::vector<float> values{world.values().begin(), world.values().end()};
  return {"application/json",
          support::dumped(nlohmann::json{{"rule", seed.rule_name}, {"values", values}})};
}

// To explain a frame, its values are followed by their potentials and by what they become.
Reply run_world(const Request& request) {
  const auto size = size_in(request);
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
          {"POST /api/lenia/read", read_world},
          {"POST /api/lenia/run", run_world}};
}

}  // namespace canvas
