#include "simulator/server/server.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

#include <cstring>
#include <limits>

#include "helpers/project.hpp"
#include "simulator/lenia/seed.hpp"
#include "simulator/lenia/tick.hpp"
#include "simulator/notation/formats.hpp"
#include "support/error.hpp"

namespace {

using nlohmann::json;
using testing::HasSubstr;

struct Answer {
  int status;
  std::string body;
};

void PrintTo(const Answer& answer, std::ostream* out) {
  *out << answer.status << ' ' << answer.body.substr(0, 300);
}

auto IsRefusal(int status, const std::string& cause) {
  return testing::FieldsAre(status, HasSubstr(cause));
}

Answer answer_of(const httplib::Result& result) {
  return result ? Answer{result->status, result->body} : Answer{0, to_string(result.error())};
}

json blinker(const json& changes = json::object()) {
  json world{
      {"cells", {-1, 0, 0, 0, 1, 0}}, {"rule", "B3/S23"}, {"board", nullptr}, {"generation", 0}};
  world.update(changes);
  return world;
}

json board(int width, int height, bool wraps) {
  return {{"board", {{"width", width}, {"height", height}, {"wraps", wraps}}}};
}

std::string bytes_of(std::span<const float> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

class Canvas : public testing::Test {
 protected:
  Answer get(const std::string& path, const httplib::Headers& headers = {}) {
    return answer_of(client.Get(path, headers));
  }

  Answer post(const std::string& path, const std::string& body,
              const httplib::Headers& headers = {}) {
    return answer_of(client.Post(path, headers, body, "application/octet-stream"));
  }

  Answer run(const json& world, const std::string& query = "steps=1") {
    return post("/api/life/run?" + query, world.dump());
  }

  json frames(const json& world, const std::string& query = "steps=1") {
    return json::parse(run(world, query).body);
  }

  support::http::Server server = canvas::serve(notation::read_pattern("2o!", "domino"), 0);
  std::string port = std::to_string(server.port());
  httplib::Client client{"127.0.0.1", server.port()};
};

TEST_F(Canvas, ServesItsPageUnderAPolicyThatAllowsNothingFromOutside) {
  const auto page = client.Get("/");
  EXPECT_THAT(page->body, HasSubstr("<canvas"));
  EXPECT_THAT(page->get_header_value("Content-Security-Policy"),
              AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("unsafe"))));
  EXPECT_THAT(client.Get("/main.js")->get_header_value("Content-Type"), HasSubstr("javascript"));
}

TEST_F(Canvas, OpensOnItsPatternAndOffersTheCatalogue) {
  const auto start = json::parse(get("/api/life/start").body);
  EXPECT_EQ(start["world"]["cells"], json({0, 0, 1, 0}));
  EXPECT_THAT(start["catalogue"].dump(), HasSubstr("gosper-glider-gun"));
}

TEST_F(Canvas, AnswersWithEachGenerationInTurn) {
  const auto next = frames(blinker({{"generation", 7}}), "steps=2");
  ASSERT_EQ(next.size(), 2);
  EXPECT_EQ(next[0]["cells"], json({0, -1, 0, 0, 0, 1}));
  EXPECT_EQ(next[1]["cells"], blinker()["cells"]);
  EXPECT_EQ(next[1]["generation"], 9);
  EXPECT_EQ(next[1]["settled"], false);
}

TEST_F(Canvas, SaysWhenNothingChangesAnyMore) {
  const auto next = frames(blinker({{"cells", {0, 0}}}), "steps=2");
  EXPECT_EQ(next[0]["settled"], false);
  EXPECT_EQ(next[1]["settled"], true);
}

TEST_F(Canvas, RunsTheRuleAndTheBoardThatItIsGiven) {
  EXPECT_EQ(frames(blinker({{"rule", "b/s1"}}))[0]["cells"], json({-1, 0, 1, 0}));
  EXPECT_EQ(frames(blinker(board(3, 1, false)))[0]["cells"], json({0, 0}));
  EXPECT_EQ(frames(blinker(board(3, 3, true)))[0]["cells"].size(), 2 * 9);
}

TEST_F(Canvas, BringsCellsOntoANewBoardOrSaysThatTheyDoNotFit) {
  auto far_away = blinker(board(5, 5, false));
  far_away["cells"] = {900, 900};
  EXPECT_EQ(frames(far_away, "steps=0")[0]["cells"], json({0, 0}));
  EXPECT_THAT(run(blinker(board(2, 2, false))), IsRefusal(400, "does not fit"));
}

TEST_F(Canvas, ExplainsEachCellThatIsAliveOrNextToLife) {
  const auto frame = frames(blinker(), "steps=0&explain=true")[0];
  const std::vector<int> verdicts = frame["verdicts"];
  std::map<std::pair<int, int>, std::string> names;
  for (std::size_t at = 0; at < verdicts.size(); at += 3) {
    const auto reason = static_cast<std::size_t>(verdicts[at + 2]);
    names[{verdicts[at], verdicts[at + 1]}] = frame["reasons"][reason]["name"];
  }
  EXPECT_EQ(names.size(), 15);
  EXPECT_EQ(names.at({0, 0}), "Survival");
  EXPECT_EQ(names.at({1, 0}), "Under-population");
  EXPECT_EQ(names.at({0, 1}), "Reproduction");
}

TEST_F(Canvas, ReadsBackWhatItSaves) {
  const auto world = blinker(board(7, 5, true));
  const auto read = post("/api/life/read", post("/api/life/rle", world.dump()).body);
  EXPECT_EQ(json::parse(read.body)["cells"], world["cells"]);
  EXPECT_EQ(json::parse(read.body)["board"]["wraps"], true);
}

TEST_F(Canvas, NamesTheLineOfABadPattern) {
  EXPECT_THAT(post("/api/life/read?name=mine.rle", "x = 1, y = 1\no?o!"),
              IsRefusal(400, "mine.rle:2:"));
}

TEST_F(Canvas, WarnsOfAPatternThatIsNotWhole) {
  const auto read = [&](const std::string& file) {
    return json::parse(post("/api/life/read", file).body);
  };
  EXPECT_EQ(read("3o!")["warnings"], json::array());
  EXPECT_THAT(read("x = 3, y = 3\nbo$2bo$o")["warnings"].dump(), HasSubstr("cut short"));
  const auto overhanging = read("x = 3, y = 1, rule = B3/S23:P2,2\n3o!");
  EXPECT_THAT(overhanging["warnings"].dump(), HasSubstr("1 live cell"));
}

TEST_F(Canvas, NamesWhatIsWrongWithAWorld) {
  EXPECT_THAT(run(blinker({{"rule", "B0/S"}})), IsRefusal(400, "B0"));
  EXPECT_THAT(run(blinker({{"cells", {1, 2, 3}}})), IsRefusal(400, "x and y"));
  EXPECT_THAT(run(blinker({{"cells", {0.5, 1}}})), IsRefusal(400, "coordinate"));
  EXPECT_THAT(run(blinker({{"cells", {std::numeric_limits<std::uint64_t>::max(), 1}}})),
              IsRefusal(400, "coordinate"));
  EXPECT_THAT(run(blinker(board(-1, 5, false))), IsRefusal(400, "width"));
  EXPECT_THAT(run(json::object()), IsRefusal(400, "not a world"));
  EXPECT_THAT(post("/api/life/run", std::string(100'000, '[')), IsRefusal(400, "too many lists"));
}

TEST_F(Canvas, NeverOpensAFileThatARequestNames) {
  const std::string file = project::root() / "CMakeLists.txt";
  EXPECT_EQ(get("/../CMakeLists.txt").status, 404);
  EXPECT_EQ(get(file).status, 404);
  EXPECT_THAT(post("/api/life/read", "glider"), IsRefusal(400, ""));
  EXPECT_THAT(get("/api/lenia/seed?size=64&name=" + file), IsRefusal(400, "there is no seed"));
}

TEST_F(Canvas, AnswersOnlyToItsOwnNames) {
  EXPECT_EQ(get("/", {{"Host", "localhost:" + port}}).status, 200);
  EXPECT_EQ(get("/", {{"Host", "example.invalid:" + port}}).status, 403);
  EXPECT_EQ(get("/", {{"Host", "localhost.example.invalid:" + port}}).status, 403);
}

TEST_F(Canvas, AnswersBehindAPortThatIsForwardedFromAnotherNumber) {
  const auto status_from = [&](const std::string& origin) {
    return post("/api/life/read", "o!", {{"Host", "localhost:9"}, {"Origin", origin}}).status;
  };
  EXPECT_EQ(status_from("http://localhost:9"), 200);
  EXPECT_EQ(status_from("http://localhost:10"), 403);
}

TEST_F(Canvas, AnswersOnlyToItsOwnPage) {
  const auto status_from = [&](const std::string& origin) {
    return post("/api/life/read", "o!", {{"Origin", origin}}).status;
  };
  EXPECT_EQ(status_from("http://127.0.0.1:" + port), 200);
  EXPECT_EQ(status_from("http://127.0.0.1:1"), 403);
  EXPECT_EQ(status_from("http://example.invalid"), 403);
  EXPECT_EQ(status_from("null"), 403);
}

TEST_F(Canvas, ClosesEachConnectionSoThatARefusedBodyIsNeverTakenForARequest) {
  client.set_keep_alive(true);
  EXPECT_EQ(client.Get("/nowhere")->get_header_value("Connection"), "close");
}

TEST_F(Canvas, RefusesABodyThatIsTooLargeOrWhoseSizeItCannotKnow) {
  EXPECT_THAT(post("/api/life/read", std::string(canvas::limits::request_bytes + 1, 'b')),
              IsRefusal(413, "10 MiB"));
  EXPECT_EQ(post("/api/life/read", "", {{"Transfer-Encoding", "chunked"}}).status, 411);
  EXPECT_EQ(post("/api/life/read", "", {{"Content-Encoding", "gzip"}}).status, 415);
  EXPECT_THAT(get("/", {{"Range", "bytes=0-"}}), IsRefusal(400, "Range"));
}

TEST_F(Canvas, RefusesTooMuchWork) {
  EXPECT_THAT(run(blinker(), "steps=61"), IsRefusal(400, "from 0 to 60"));
  EXPECT_THAT(post("/api/life/read", "250001o!"), IsRefusal(400, "250001 live cells"));
  EXPECT_THAT(get("/api/lenia/seed?name=glider&size=257"), IsRefusal(400, "from 0 to 256"));
}

TEST(CanvasRun, EndsEarlyOnceItIsLargeEnoughOrLateEnough) {
  canvas::Request request{.query = {{"steps", "5"}}};
  const auto large = [](int) { return std::string(canvas::limits::enough_bytes, 'x'); };
  EXPECT_EQ(canvas::frames_for(request, large).size(), canvas::limits::enough_bytes);
  request.arrival += std::chrono::hours{1};
  EXPECT_EQ(canvas::frames_for(request, [](int) { return "x"; }), "xxxxx");
  request.arrival -= std::chrono::hours{2};
  EXPECT_EQ(canvas::frames_for(request, [](int) { return "x"; }), "x");
}

TEST_F(Canvas, RunsLeniaByTheRuleOfItsSeed) {
  const auto pulser = place(lenia::seed_named("pulser"), 32);
  const auto seed = get("/api/lenia/seed?name=pulser&size=32").body;
  EXPECT_EQ(post("/api/lenia/run?rule=pulser&size=32&steps=1", seed).body,
            bytes_of(tick(pulser).values()));
  EXPECT_EQ(post("/api/lenia/run?rule=pulser&size=32&steps=0&explain=true", seed).body,
            seed + bytes_of(pulser.potentials().values()) + bytes_of(tick(pulser).values()));
}

TEST_F(Canvas, ReadsALeniaSeedOntoATorusThatHoldsIt) {
  EXPECT_EQ(json::parse(post("/api/lenia/read?size=8", "0,255").body)["values"].size(), 32 * 32);
  EXPECT_THAT(post("/api/lenia/read?size=32&name=a.csv", "0,256"), IsRefusal(400, "a.csv:1:"));
}

TEST_F(Canvas, KeepsTheRuleOfALeniaFileAndTheSizeOfASavedTorus) {
  const auto read = [&](const std::string& file) {
    return json::parse(post("/api/lenia/read?size=128", file).body);
  };
  EXPECT_EQ(read("0,255,0")["rule"], "glider");
  EXPECT_EQ(read("#Lenia version=1 rule=pulser\n0,255")["rule"], "pulser");
  EXPECT_EQ(read(fmt::format("{}", fmt::join(std::vector(64, 9), ",")))["values"].size(), 64 * 64);
}

TEST_F(Canvas, RefusesLeniaValuesThatAreNotAWorld) {
  const std::string path = "/api/lenia/run?rule=glider&size=32&steps=1";
  EXPECT_THAT(post(path, "abc"), IsRefusal(400, "floats"));
  EXPECT_THAT(post(path, bytes_of(std::vector(5, 0.0F))), IsRefusal(400, "not 5"));
  EXPECT_THAT(post(path, bytes_of(std::vector(1024, 2.0F))), IsRefusal(400, "from 0 to 1"));
}

TEST_F(Canvas, KeepsItsPortFromASecondLifeServe) {
  auto second = project::command({"life", "serve", "--port", port});
  second.limits.time = std::chrono::seconds{20};
  const auto outcome = support::run(second);
  EXPECT_THAT(outcome, project::IsAnExitWith(2));
  EXPECT_THAT(outcome.errors, HasSubstr("port " + port + ": Address already in use"));
}

}  // namespace
