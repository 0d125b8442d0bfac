// The one place that names processor instructions: vector registers, and the few operations on them
// that compilers do not find by themselves. For code compiled once for each instruction set.

#ifndef WAGGLE_ENGINE_SIMD_VECTOR_H_
#define WAGGLE_ENGINE_SIMD_VECTOR_H_

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// Vectors stay in registers only if nothing that handles them is left as a call.
#define WAGGLE_INLINE [[gnu::always_inline]] inline

namespace waggle::WAGGLE_ISA {

#if defined(__AVX512VBMI2__)
inline constexpr size_t kRegisterBytes = 64;
#elif defined(__AVX2__)
inline constexpr size_t kRegisterBytes = 32;
#else
inline constexpr size_t kRegisterBytes = 16;
#endif

inline constexpr size_t kByteBits = 8;
inline constexpr size_t kWordBits = 64;

template <typename Lane, size_t kBytes>
struct VectorOf {
  using Type [[gnu::vector_size(kBytes)]] = Lane;
};
template <typename Lane, size_t kBytes = kRegisterBytes>
using Vector = typename VectorOf<Lane, kBytes>::Type;

template <typename V>
inline constexpr size_t kLaneCount = sizeof(V) / sizeof(V{}[0]);

template <typename V>
WAGGLE_INLINE V Load(const void* source) {
  V vector;
  std::memcpy(&vector, source, sizeof(V));
  return vector;
}

template <typename V>
WAGGLE_INLINE void Store(V vector, void* destination) {
  std::memcpy(destination, &vector, sizeof(V));
}

// The same bits as another vector type.
template <typename To, typename From>
WAGGLE_INLINE To As(From vector) {
  return __builtin_bit_cast(To, vector);
}

// Some, or one vector's worth, of the lanes of `low` followed by `high`, starting at lane kFirst.
template <size_t kFirst, typename V, size_t... kLanes>
WAGGLE_INLINE auto Window(V low, V high, std::index_sequence<kLanes...> /*lanes*/) {
  return __builtin_shufflevector(low, high, (kFirst + kLanes)...);
}
template <size_t kFirst, typename V>
WAGGLE_INLINE V Window(V low, V high) {
#if defined(__SSE2__) && !defined(__AVX2__)
  constexpr int kSkipped = kFirst * sizeof(low[0]);
  return As<V>(_mm_srli_si128(As<__m128i>(low), kSkipped) |
               _mm_slli_si128(As<__m128i>(high), sizeof(V) - kSkipped));
#else
  return Window<kFirst>(low, high, std::make_index_sequence<kLaneCount<V>>());
#endif
}

template <int kBits, typename V>
WAGGLE_INLINE V RotateLanesLeft(V vector) {
  constexpr int kLaneBits = kByteBits * sizeof(vector[0]);
#ifdef __AVX512VBMI2__
  if constexpr (sizeof(V) == sizeof(__m256i) && sizeof(vector[0]) == sizeof(uint16_t)) {
    return As<V>(_mm256_shldi_epi16(As<__m256i>(vector), As<__m256i>(vector), kBits));
  }
#endif
  return (vector << kBits) | (vector >> (kLaneBits - kBits));
}

template <typename V>
WAGGLE_INLINE bool IsZero(V vector) {
#ifdef __AVX2__
  if constexpr (sizeof(V) == sizeof(__m256i)) {
    return _mm256_testz_si256(As<__m256i>(vector), As<__m256i>(vector)) != 0;
  }
#endif
#ifdef __AVX512VBMI2__
  if constexpr (sizeof(V) == sizeof(__m512i)) {
    return _mm512_test_epi64_mask(As<__m512i>(vector), As<__m512i>(vector)) == 0;
  }
#endif
#ifdef __aarch64__
  const auto lanes = As<uint32x4_t>(vector);
  return vgetq_lane_u64(As<uint64x2_t>(vpmaxq_u32(lanes, lanes)), 0) == 0;
#else
  const auto words = As<Vector<uint64_t, sizeof(V)>>(vector);
  uint64_t any = 0;
  for (size_t word = 0; word < kLaneCount<decltype(words)>; ++word) any |= words[word];
  return any == 0;
#endif
}

// The number of set bits in each 64-bit word.
template <typename V>
WAGGLE_INLINE Vector<uint64_t, sizeof(V)> CountBits(V vector) {
  using Words = Vector<uint64_t, sizeof(V)>;
#if defined(__AVX512VBMI2__)
  if constexpr (sizeof(V) == sizeof(__m512i)) {
    return As<Words>(_mm512_popcnt_epi64(As<__m512i>(vector)));
  } else {
    return As<Words>(_mm256_popcnt_epi64(As<__m256i>(vector)));
  }
#elif defined(__AVX2__)
  const __m256i nibble_counts =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i nibble = _mm256_set1_epi8(0x0f);
  const auto bits = As<__m256i>(vector);
  return As<Words>(_mm256_sad_epu8(
      _mm256_add_epi8(_mm256_shuffle_epi8(nibble_counts, bits & nibble),
                      _mm256_shuffle_epi8(nibble_counts, _mm256_srli_epi16(bits, 4) & nibble)),
      _mm256_setzero_si256()));
#elif defined(__SSE2__)
  // Sums pairs of bits, then nibbles, then bytes.
  auto sums = As<Words>(vector);
  sums -= (sums >> 1) & 0x5555555555555555;
  sums = (sums & 0x3333333333333333) + ((sums >> 2) & 0x3333333333333333);
  sums = (sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return As<Words>(_mm_sad_epu8(As<__m128i>(sums), _mm_setzero_si128()));
#elif defined(__aarch64__)
  return As<Words>(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(As<uint8x16_t>(vector))))));
#else
  const auto words = As<Words>(vector);
  return Words{static_cast<uint64_t>(std::popcount(words[0])),
               static_cast<uint64_t>(std::popcount(words[1]))};
#endif
}

template <typename V>
WAGGLE_INLINE auto SumLanes(V vector) {
  if constexpr (kLaneCount<V> == 2) {
    return vector[0] + vector[1];
  } else {
    constexpr size_t kHalf = kLaneCount<V> / 2;
    const auto lanes = std::make_index_sequence<kHalf>();
    return SumLanes(Window<0>(vector, vector, lanes) + Window<kHalf>(vector, vector, lanes));
  }
}

#ifdef __AVX512VBMI2__
#define WAGGLE_HAS_SET_BITS

// The places of a word's set bits, from the lowest, handed out a vector at a time.
class SetBits {
 public:
  WAGGLE_INLINE explicit SetBits(uint64_t word)
      : places_(_mm512_maskz_compress_epi8(word, Load<__m512i>(kPlaces.data()))) {}

  // The lanes past the last set bit are zero.
  WAGGLE_INLINE Vector<uint64_t> Next() {
    const __m512i next = _mm512_maskz_cvtepu8_epi64(UINT8_MAX, Load<__m128i>(&places_));
    places_ = _mm512_maskz_alignr_epi64(UINT8_MAX, __m512i{}, places_, 1);
    return As<Vector<uint64_t>>(next);
  }

 private:
  static constexpr auto kPlaces = [] {
    std::array<uint8_t, kWordBits> places{};
    for (size_t i = 0; i < places.size(); ++i) places[i] = static_cast<uint8_t>(i);
    return places;
  }();

  __m512i places_;
};
#endif

// The products of the lanes, summed in pairs.
template <typename V>
WAGGLE_INLINE Vector<int32_t, sizeof(V)> MultiplyAndPair(V a, V b) {
  using Sums = Vector<int32_t, sizeof(V)>;
#ifdef __AVX512VBMI2__
  if constexpr (sizeof(V) == sizeof(__m512i)) {
    return As<Sums>(_mm512_madd_epi16(As<__m512i>(a), As<__m512i>(b)));
  }
#endif
#ifdef __AVX2__
  if constexpr (sizeof(V) == sizeof(__m256i)) {
    return As<Sums>(_mm256_madd_epi16(As<__m256i>(a), As<__m256i>(b)));
  }
#elif defined(__SSE2__)
  return As<Sums>(_mm_madd_epi16(As<__m128i>(a), As<__m128i>(b)));
#elif defined(__aarch64__)
  const auto x = As<int16x8_t>(a);
  const auto y = As<int16x8_t>(b);
  return As<Sums>(vpaddq_s32(vmull_s16(vget_low_s16(x), vget_low_s16(y)), vmull_high_s16(x, y)));
#else
  Sums sums{};
  for (size_t i = 0; i < kLaneCount<V>; ++i) sums[i / 2] += a[i] * b[i];
  return sums;
#endif
}

// Byte i has only bit i.
inline constexpr auto kBitOfByte = static_cast<int64_t>(0x8040201008040201);

// Bit i of the result of GatherBits is bit `indices[i]` of the 256 `bits`.
#ifdef __AVX2__
inline constexpr bool kCanGatherBits = true;

WAGGLE_INLINE uint32_t GatherBits(const std::array<Vector<uint16_t, sizeof(__m256i)>, 1>& bits,
                                  Vector<uint8_t, sizeof(__m256i)> indices) {
  const auto table = As<__m256i>(bits[0]);
  const auto index = As<__m256i>(indices);
  const __m256i bit = _mm256_shuffle_epi8(_mm256_set1_epi64x(kBitOfByte), As<__m256i>(indices & 7));
#ifdef __AVX512VBMI2__
  return _mm256_test_epi8_mask(
      _mm256_maskz_permutexvar_epi8(UINT32_MAX, _mm256_srli_epi16(index, 3), table), bit);
#else
  const __m256i byte = _mm256_srli_epi16(index, 3) & _mm256_set1_epi8(0x0f);
  const __m256i low = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(table, 0b01'00'01'00), byte);
  const __m256i high = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(table, 0b11'10'11'10), byte);
  const __m256i bytes = _mm256_blendv_epi8(low, high, index);
  return static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes & bit, bit)));
#endif
}
#elif defined(__aarch64__)
inline constexpr bool kCanGatherBits = true;

WAGGLE_INLINE uint32_t GatherBits(const std::array<Vector<uint16_t>, 2>& bits,
                                  Vector<uint8_t> indices) {
  const auto bit_of_byte = As<uint8x16_t>(vdupq_n_s64(kBitOfByte));
  const uint8x16x2_t table = {{As<uint8x16_t>(bits[0]), As<uint8x16_t>(bits[1])}};
  const uint8x16_t bytes = vqtbl2q_u8(table, As<uint8x16_t>(indices >> 3));
  const uint8x16_t bit = vqtbl1q_u8(bit_of_byte, As<uint8x16_t>(indices & 7));
  // NEON cannot take a bit from each lane, but three sums of pairs fold eight lanes into a byte.
  uint8x16_t found = vtstq_u8(bytes, bit) & bit_of_byte;
  found = vpaddq_u8(found, found);
  found = vpaddq_u8(found, found);
  found = vpaddq_u8(found, found);
  return vgetq_lane_u16(As<uint16x8_t>(found), 0);
}
#else
inline constexpr bool kCanGatherBits = false;
#endif

}  // namespace waggle::WAGGLE_ISA

#endif  // WAGGLE_ENGINE_SIMD_VECTOR_H_
