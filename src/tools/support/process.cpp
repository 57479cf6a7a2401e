#include "support/process.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <list>
#include <span>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/interruption.hpp"

namespace support {
namespace {

using namespace std::chrono_literals;
using Texts = std::vector<std::string>;

// Time is counted in ticks, which do not come while we are suspended.
constexpr auto tick = 50ms;

Texts environment_of(const Command& command) {
  uv_env_item_t* items = nullptr;
  int count = 0;
  uv_os_environ(&items, &count);
  auto variables = command.environment;
  for (const auto [name, value] : std::span{items, static_cast<std::size_t>(count)}) {
    const std::string_view known = name;
    if (std::ranges::none_of(command.hidden_variables,
                             [&](const auto& start) { return known.starts_with(start); })) {
      variables.emplace(name, value);
    }
  }
  uv_os_free_environ(items, count);
  Texts entries;
  for (const auto& [name, value] : variables) {
    if (!value.empty()) {
      entries.push_back(fmt::format("{}={}", name, value));
    }
  }
  return entries;
}

std::vector<char*> pointers_to(Texts& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](auto& text) { return text.data(); });
  return pointers;
}

int checked(int result, const std::string& program) {
  if (result < 0) {
    throw Error{"cannot run {}: {}", program, uv_strerror(result)};
  }
  return result;
}

// A child in a process group of its own, so that its own children can be ended with it.
class Child {
 public:
  explicit Child(Command command) : command_{std::move(command)} {
    checked(uv_loop_init(&loop_), name());
    loop_.data = this;
    uv_timer_init(&loop_, &clock_);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    close_its_descriptors();
    kill_group();
    while (is_running_) {
      uv_run(&loop_, UV_RUN_ONCE);
    }
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  Outcome run(std::string* report) {
    const int input = open(command_.input.c_str(), O_RDONLY | O_CLOEXEC);
    pass_on(checked(input < 0 ? uv_translate_sys_error(errno) : input, name()));
    collect(outcome_.output);
    collect(outcome_.errors);
    if (report != nullptr) {
      collect(*report);
    }
    spawn();
    while (is_running_ || (open_pipes_ > 0 && elapsed_ < ended_at_ + 1s)) {
      uv_run(&loop_, UV_RUN_ONCE);
      throw_if_interrupted();
      if (command_.on_each_tick) {
        command_.on_each_tick();
      }
      if (bytes_ > command_.limits.output_bytes || elapsed_ > command_.limits.time) {
        outcome_.ending =
            elapsed_ > command_.limits.time ? Ending::timed_out : Ending::too_much_output;
        break;
      }
    }
    return outcome_;
  }

 private:
  const std::string& name() const { return command_.words.at(0); }

  static Child& owner_of(const auto* handle) { return *static_cast<Child*>(handle->loop->data); }

  void pass_on(int descriptor) {
    descriptors_.push_back({.flags = UV_INHERIT_FD, .data = {.fd = descriptor}});
  }

  void collect(std::string& text) {
    std::array<uv_file, 2> ends{};
    checked(uv_pipe(ends.data(), UV_NONBLOCK_PIPE, 0), name());
    pass_on(ends[1]);
    auto& pipe = pipes_.emplace_back();
    uv_pipe_init(&loop_, &pipe, 0);
    uv_pipe_open(&pipe, ends[0]);
    pipe.data = &text;
    uv_read_start(reinterpret_cast<uv_stream_t*>(&pipe), lend_buffer, on_read);
    ++open_pipes_;
  }

  void spawn() {
    const auto program = find_program(name());
    if (!program) {
      throw Error{"cannot run {}: it is not installed, or not on PATH", name()};
    }
    auto entries = environment_of(command_);
    auto word_pointers = pointers_to(command_.words);
    auto entry_pointers = pointers_to(entries);
    uv_process_options_t options{};
    options.exit_cb = on_exit;
    options.file = program->c_str();
    options.args = word_pointers.data();
    options.env = entry_pointers.data();
    options.cwd = command_.folder.c_str();
    options.flags = UV_PROCESS_DETACHED;
    options.stdio_count = static_cast<int>(descriptors_.size());
    options.stdio = descriptors_.data();
    checked(uv_spawn(&loop_, &process_, &options), name());
    is_running_ = true;
    close_its_descriptors();
    const auto on_tick = [](uv_timer_t* clock) { owner_of(clock).elapsed_ += tick; };
    uv_timer_start(&clock_, on_tick, tick.count(), tick.count());
  }

  static void lend_buffer(uv_handle_t* pipe, std::size_t /*wanted*/, uv_buf_t* buffer) {
    auto& chunk = owner_of(pipe).chunk_;
    *buffer = uv_buf_init(chunk.data(), static_cast<unsigned>(chunk.size()));
  }

  static void on_read(uv_stream_t* pipe, ssize_t size, const uv_buf_t* buffer) {
    if (size < 0) {
      --owner_of(pipe).open_pipes_;
      uv_read_stop(pipe);
      return;
    }
    static_cast<std::string*>(pipe->data)->append(buffer->base, static_cast<std::size_t>(size));
    owner_of(pipe).bytes_ += static_cast<std::size_t>(size);
  }

  static void on_exit(uv_process_t* process, std::int64_t status, int signal) {
    auto& child = owner_of(process);
    child.kill_group();
    child.is_running_ = false;
    child.ended_at_ = child.elapsed_;
    child.outcome_.ending = signal == 0 ? Ending::exited : Ending::signalled;
    child.outcome_.code = signal == 0 ? static_cast<int>(status) : signal;
  }

  void kill_group() const {
    if (is_running_) {
      uv_kill(-process_.pid, SIGKILL);
    }
  }

  void close_its_descriptors() {
    for (const auto& descriptor : descriptors_) {
      close(descriptor.data.fd);
    }
    descriptors_.clear();
  }

  Command command_;
  Outcome outcome_;
  uv_loop_t loop_{};
  uv_timer_t clock_{};
  uv_process_t process_{};
  std::list<uv_pipe_t> pipes_;
  std::vector<uv_stdio_container_t> descriptors_;
  std::string chunk_ = std::string(65536, '\0');
  std::size_t bytes_ = 0;
  std::size_t open_pipes_ = 0;
  std::chrono::milliseconds elapsed_{};
  std::chrono::milliseconds ended_at_{};
  bool is_running_ = false;
};

}  // namespace

Outcome run(const Command& command) {
  return Child{command}.run(nullptr);
}

Outcome run(const Command& command, std::string& report) {
  return Child{command}.run(&report);
}

}  // namespace support
