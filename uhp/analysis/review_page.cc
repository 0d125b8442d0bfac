#include "uhp/analysis/review_page.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "engine/notation.h"
#include "uhp/analysis/analysis_text.h"

namespace waggle {

// Embedded by the build.
absl::string_view ReviewHtml();
absl::string_view ReviewCss();
absl::string_view PiecesSvg();
absl::string_view BoardJs();
absl::string_view ReviewJs();

namespace {

// The shapes of these objects are declared in page/data.d.ts.
using Json = nlohmann::ordered_json;

// The page knows no rules, so it is told where each piece that `move` displaces ends.
Json DescribeChanges(const Position& before, Move move) {
  Position after = before;
  after.Make(move);
  Json changes = Json::array();
  for (const Piece piece : after.on_board()) {
    const Cell cell = after.CellOf(piece);
    if (before.on_board().Has(piece) && before.CellOf(piece) == cell) continue;
    changes.push_back({{"piece", FormatPiece(piece)},
                       {"x", cell.x()},
                       {"y", cell.y()},
                       {"level", after.LevelOf(piece)}});
  }
  return changes;
}

Json DescribeMove(const Position& position, Move move, Score score) {
  const Score for_white = position.side_to_move() == Color::kWhite ? score : -score;
  return {{"text", FormatMove(position, move)},
          {"changes", DescribeChanges(position, move)},
          {"chance", WinningChance(for_white)},
          {"outlook", FormatOutlook(position, score, 1)}};
}

std::string CommentAt(const GameRecord& record, int ply) {
  const auto comment = record.comments.find(ply);
  return comment == record.comments.end() ? "" : comment->second;
}

Json DescribeTurns(const GameRecord& record, std::span<const MoveReview> reviews) {
  Json turns = Json::array();
  Position position(record.game.type());
  for (const Move move : record.game.moves()) {
    const MoveReview& review = reviews[position.ply()];
    Json turn = {{"played", DescribeMove(position, move, review.score)},
                 {"comment", CommentAt(record, position.ply() + 1)}};
    if (review.correction) {
      const Line& better = review.correction->better;
      turn["correction"] = {{"fault", std::string(FaultName(review.correction->fault))},
                            {"better", DescribeMove(position, better.moves.front(), better.score)},
                            {"line", FormatMoves(position, better)}};
    }
    turns.push_back(std::move(turn));
    position.Make(move);
  }
  return turns;
}

Json DescribeGame(const GameRecord& record, std::span<const MoveReview> reviews) {
  const auto tag = [&record](absl::string_view name) { return std::string(record.tags.Get(name)); };
  Json pieces = Json::object();
  for (const Piece piece : PiecesOf(record.game.type().kinds)) {
    pieces[FormatPiece(piece)] = std::string(Traits(KindOf(piece)).name);
  }
  return {{"white", tag("White")},
          {"black", tag("Black")},
          {"facts", Json::array({FormatOutcome(record), FormatGameType(record.game.type()),
                                 tag("Event"), tag("Site"), tag("Date")})},
          {"introduction", CommentAt(record, 0)},
          {"kinds", pieces},
          {"turns", DescribeTurns(record, reviews)}};
}

}  // namespace

std::string FormatReviewPage(const GameRecord& record, std::span<const MoveReview> reviews) {
  const std::string json =
      DescribeGame(record, reviews)
          .dump(/*indent=*/-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
  // Without a "<", nothing in a script element can end it.
  const std::string data = absl::StrReplaceAll(json, {{"<", "\\u003c"}});
  return absl::StrReplaceAll(ReviewHtml(), {{"/* review.css */", ReviewCss()},
                                            {"<!-- pieces.svg -->", PiecesSvg()},
                                            {"/* board.js */", BoardJs()},
                                            {"/* review.js */", ReviewJs()},
                                            {"/* data */", data}});
}

}  // namespace waggle
