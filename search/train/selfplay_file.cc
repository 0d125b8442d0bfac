#include "search/train/selfplay_file.h"

#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/movegen.h"
#include "search/train/checksum.h"

namespace waggle {
namespace {

static_assert(std::endian::native == std::endian::little, "the structs below are the file's bytes");

constexpr absl::string_view kSignature = "waggle selfplay ";
constexpr absl::string_view kVersion = "1 ";
constexpr size_t kMaxHeaderBytes = 256;

struct GameBytes {
  uint32_t number;
  uint32_t kinds;
  uint16_t move_count;
  uint8_t queen_first;
  uint8_t result;
  uint16_t moves_checksum;
  // Of the fields above, so that a damaged count cannot pass for a file that was cut short.
  uint16_t checksum;
};

struct MoveBytes {
  uint8_t piece;
  uint8_t verb_and_flags;
  // From the cell of the latest move that was not a pass, which no hive is too wide for.
  int8_t dx;
  int8_t dy;
  int16_t score;
};

constexpr uint8_t kVerbMask = 0x07;
constexpr uint8_t kHasScore = 0x08;
constexpr uint8_t kIsBest = 0x10;

template <typename Bytes>
absl::string_view View(std::span<const Bytes> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

template <typename Bytes>
bool Read(std::istream& input, std::span<Bytes> items) {
  return static_cast<bool>(input.read(reinterpret_cast<char*>(items.data()),
                                      static_cast<std::streamsize>(items.size_bytes())));
}

uint16_t ShortChecksum(absl::string_view bytes) { return static_cast<uint16_t>(Checksum(bytes)); }

uint16_t ChecksumOf(const GameBytes& head) {
  return ShortChecksum(View(std::span(&head, 1)).substr(0, offsetof(GameBytes, checksum)));
}

MoveBytes Encode(const LabelledMove& label, Cell& last_cell) {
  const Move move = label.move;
  const Cell offset = move.is_pass() ? Cell(0, 0) : move.cell() - last_cell;
  last_cell = last_cell + offset;
  return {static_cast<uint8_t>(move.piece()),
          static_cast<uint8_t>(static_cast<uint8_t>(move.verb()) | (label.score ? kHasScore : 0) |
                               (label.is_best ? kIsBest : 0)),
          static_cast<int8_t>(offset.x()), static_cast<int8_t>(offset.y()),
          static_cast<int16_t>(label.score.value_or(Score()).points())};
}

LabelledMove Decode(const MoveBytes& bytes, Cell& last_cell) {
  last_cell = last_cell + Cell(bytes.dx, bytes.dy);
  const auto verb = static_cast<Verb>(bytes.verb_and_flags & kVerbMask);
  return {
      verb == Verb::kPass ? Move::Pass() : Move(verb, static_cast<Piece>(bytes.piece), last_cell),
      (bytes.verb_and_flags & kHasScore) != 0 ? std::optional(Score(bytes.score)) : std::nullopt,
      (bytes.verb_and_flags & kIsBest) != 0};
}

std::optional<SelfPlayGame> Decode(const GameBytes& head, std::span<const MoveBytes> moves) {
  const KindSet kinds = KindSet::FromBits(head.kinds);
  SelfPlayGame game = {.number = head.number,
                       .type = {kinds, head.queen_first != 0},
                       .result = static_cast<GameState>(head.result)};
  if (((kinds & kAllKinds) | kBaseKinds) != kinds || game.result < GameState::kDraw ||
      game.result > GameState::kBlackWins || ShortChecksum(View(moves)) != head.moves_checksum) {
    return std::nullopt;
  }
  Position position(game.type);
  Cell last_cell = kFirstCell;
  game.moves.reserve(moves.size());
  for (const MoveBytes& bytes : moves) {
    const Move move = game.moves.emplace_back(Decode(bytes, last_cell)).move;
    if (!IsLegal(position, move)) return std::nullopt;
    position.Make(move);
  }
  return game;
}

}  // namespace

std::string EncodeSelfPlayHeader(absl::string_view run) {
  return absl::StrCat(kSignature, kVersion, run, "\n");
}

std::string EncodeSelfPlayGame(const SelfPlayGame& game) {
  std::vector<MoveBytes> moves;
  moves.reserve(game.moves.size());
  Cell last_cell = kFirstCell;
  for (const LabelledMove& label : game.moves) moves.push_back(Encode(label, last_cell));
  GameBytes head = {.number = game.number,
                    .kinds = game.type.kinds.bits(),
                    .move_count = static_cast<uint16_t>(moves.size()),
                    .queen_first = static_cast<uint8_t>(game.type.queen_first),
                    .result = static_cast<uint8_t>(game.result),
                    .moves_checksum = ShortChecksum(View<MoveBytes>(moves))};
  head.checksum = ChecksumOf(head);
  return absl::StrCat(View<GameBytes>({&head, 1}), View<MoveBytes>(moves));
}

absl::StatusOr<SelfPlayReader> SelfPlayReader::Open(std::istream& input) {
  std::array<char, kMaxHeaderBytes> line{};
  input.getline(line.data(), line.size());
  absl::string_view run = line.data();
  if (!input.good() || !absl::ConsumePrefix(&run, kSignature)) {
    return absl::InvalidArgumentError("not a self-play file");
  }
  if (!absl::ConsumePrefix(&run, kVersion)) {
    return absl::InvalidArgumentError("a self-play file of a later version of Waggle");
  }
  return SelfPlayReader(input, std::string(run), static_cast<uint64_t>(input.gcount()));
}

absl::StatusOr<std::optional<SelfPlayGame>> SelfPlayReader::Next() {
  const auto end = [&]() -> absl::StatusOr<std::optional<SelfPlayGame>> {
    if (input_->bad()) return absl::DataLossError("cannot read the file");
    return std::nullopt;
  };
  GameBytes head{};
  if (!Read(*input_, std::span(&head, 1))) return end();
  std::optional<SelfPlayGame> game;
  if (head.checksum == ChecksumOf(head) && head.move_count <= kMaxGamePlies) {
    std::vector<MoveBytes> moves(head.move_count);
    if (!Read<MoveBytes>(*input_, moves)) return end();
    game = Decode(head, moves);
  }
  if (!game) {
    return absl::DataLossError(absl::StrCat("the game at byte ", whole_bytes_, " is damaged"));
  }
  whole_bytes_ += sizeof(GameBytes) + head.move_count * sizeof(MoveBytes);
  return game;
}

}  // namespace waggle
